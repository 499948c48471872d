command-deblockle-puzzle = Résoudre le problème du jour
    .name = problème

button-clue = Un indice
button-solution = Voir la solution
button-another = Un autre
button-puzzle = Problème du jour

the-puzzle = Problème

puzzle-title = ### { puzzle-name } · niveau { $difficulty } sur 7
puzzle-name =
    { $today ->
        [yes] Le problème du jour
       *[no] Le problème d’hier
    }
puzzle-goal =
    { $side_mark } Tu joues le { $side }. **Gagne en { $count }**{ $count ->
        [one] { " " }: marque avec ton dernier bloc.
       *[other] { " " }: rentre tous tes blocs en { $count } coups au plus, quoi que fasse ton adversaire.
    }
puzzle-wrong = ❌ **{ $move }**, vers { $square }, ne force pas le gain en { $count }.
puzzle-refuted =
    Ton adversaire répond **{ $move }**, vers { $square }, { $lost ->
        [yes] et gagne.
       *[no] et tu ne peux plus le forcer en { $count }.
    }
puzzle-try-again = Le plateau n’a pas changé : réessaie.
puzzle-give-up = Une fois la solution vue, ce problème n’est plus qu’un entraînement, et ne compte plus pour ta série.
line-solution = ### La solution
line-refutation = ### Pourquoi ce coup échoue
line-refutation-end = Tes coups sont épuisés, et tu n’as pas gagné.
puzzle-right = ✅ **{ $move }** fonctionne.
puzzle-clue =
    💡 Bascule { $block } { $tip }.{ $squares ->
        [one] { "" }
       *[other] { " " }À toi de trouver la case.
    }
puzzle-reply = Ton adversaire répond **{ $move }**, vers { $square }.
puzzle-solved = 🎉 **Résolu !** Le prochain problème arrive { $next_at }.
practice-title = ### Problème d’entraînement · niveau { $difficulty } sur 7
practice-solved = 🎉 **Résolu !**
puzzle-level = -# Ton niveau est { $level }. Il monte après un sans-faute, et baisse après une erreur ou un indice.
puzzle-streak =
    🔥 Ta série : { $count ->
        [one] 1 jour
       *[other] { $count } jours
    }
puzzle-solvers =
    { $count ->
        [0] -# Personne ne l’a encore résolu sur ce serveur.
       *[other] -# Résolu sur ce serveur par { $names }.
    }

refusal-open-puzzle = C’est trop proche du problème du jour ou de celui d’hier, donc l’ordinateur ne le joue pas encore et ne le commente pas. Résous-le avec `/deblockle puzzle`.
refusal-old-puzzle = Le problème a avancé depuis. `/deblockle puzzle` montre où tu en es.
refusal-closed-puzzle = Ce problème est clos : chacun reste ouvert le jour même et le lendemain. `/deblockle puzzle` donne celui du jour.
refusal-no-puzzle-left = Tu as essayé tous les problèmes des six derniers mois. `/deblockle puzzle` en donne un nouveau chaque jour.
