command-deblockle-admin-club = Publier le problème du jour et un bilan hebdomadaire dans un salon
    .name = club

option-deblockle-admin-club-enabled = Publier ou non (par défaut : oui)
    .name = activé

button-solve = Résoudre

settings-club =
    { $on ->
        [yes] - Le problème du jour et le résumé de la semaine vont dans { $channel }. Après une semaine sans solution, le problème attend que quelqu’un en résolve un
       *[no] - Aucun salon ne reçoit le problème du jour ni le résumé de la semaine
    }
button-club =
    { $on ->
        [yes] Publier le problème du jour ici
       *[no] Arrêter le problème du jour
    }
club-cannot-post = Dans ce salon, il me manque : { $missing }. Accorde-le, ou choisis-en un autre.

club-puzzle =
    ### Le problème du jour · niveau { $difficulty } sur 7
    { $side_mark } Le { $side } gagne en { $count }. Sauras-tu trouver comment ?
digest-title =
    ### La semaine de Deblockle : { $count ->
        [one] 1 partie
       *[other] { $count } parties
    }
digest-climber = 📈 { $player } a gagné { $gain } points.
digest-best = ⭐ La partie de la semaine : [partie { $game_number }]({ $game }), { $gold } contre { $blue }. { $result }
