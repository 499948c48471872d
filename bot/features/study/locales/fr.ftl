command-deblockle-analyse = Ouvrir un plateau privé pour essayer des coups, voir des trajets ou recopier un vrai plateau
    .name = analyser
command-deblockle-hint = Obtenir un bon coup et sa raison, dans une partie contre l’ordinateur
    .name = conseil
command-deblockle-history = Revoir les parties terminées
    .name = historique

option-deblockle-history-member = Les parties de qui (par défaut : les tiennes)
    .name = membre
option-position = Une position, comme b2CH/e7CL gold (par défaut : ton dernier plateau, ou un départ au hasard)
    .name = position

button-review = Analyse
button-replay = Revoir
button-hint = Conseil
button-overview = Vue d’ensemble
button-jump = { $badge } Coup { $number }
button-better = Voir mieux
button-play-from-here = Jouer d’ici
button-retry =
    { $mine ->
        [yes] Corriger mes erreurs
       *[no] Corriger les erreurs
    }
button-answer = Voir la réponse
button-next-mistake = Erreur suivante
button-share = Partager
button-share-review = Partager l’analyse
button-share-replay = Partager l’animation
button-line = Voir la suite
button-analyse = Explorer
button-try-moves = Essayer
button-try-it = L’essayer
button-play-first = Jouer mon premier coup
button-catch-up = Mettre à jour
button-best-move = Meilleur coup
button-route = Trajet
button-edit = Modifier
button-add-block = Ajouter un bloc
button-try-again = Réessayer
button-remove-block = { $side_mark } { $block } ✕
button-give-turn = Donner le tour au { $side }
button-touching =
    { $no_touch ->
        [yes] Permettre le contact
       *[no] Interdire le contact
    }
button-clear = Vider
button-done = Terminé

the-retry = Correction

history-title = ### { $player } : ses parties
history-line =
    - Partie { $number } : { $result ->
        [win] { "**" }victoire** contre
        [loss] défaite contre
        [draw] nulle contre
       *[none] sans résultat contre
    } { $opponent } · { $ended_on }
history-footer = -# Page { $page } sur { $pages } · Appuie sur une partie pour la parcourir
history-empty = { $player } n’a fini aucune partie visible d’ici. Lances-en une avec `/deblockle challenge` ou `/deblockle computer`.

hint = 💡 Essaie **{ $move }**, qui arrive en { $square }.
fact-wins =
    { $count ->
        [one] Ce coup gagne sur-le-champ.
       *[other] Ce coup force le gain en { $count } de tes coups au plus, celui-ci compris.
    }
fact-holds-out = Ton adversaire peut forcer le gain, et c’est ce coup qui a résisté le plus longtemps dans ma recherche.
fact-scores = Il marque.
fact-scores-in-two = Il marque en deux coups : depuis { $square }, le bloc bascule sur le but, et rien ne peut l’en empêcher.
fact-stops-scoring = Il empêche { $square } de marquer en deux coups.
fact-hinders =
    Il gêne { $square }, qui { $count ->
        [100] n’a alors aucun moyen de marquer.
       *[other] a alors besoin de { $count } coups pour marquer.
    }
fact-nearer = Le bloc est alors à { $count } coups de marquer, si les autres ne bougent pas.
fact-best-found = C’est un coup calme, le meilleur en regardant { $count } tours à l’avance.

review-title = ### Analyse de la partie { $game_number }
review-mistakes =
    { $count ->
        [0] Je ne t’ai trouvé aucune erreur.
        [one] Ton erreur a été le **coup { $moves }**.
       *[other] Tes erreurs ont été les **coups { $moves }**.
    }
review-plot = -# Plus il y a d’or, mieux se portait 🟨 { $gold } ; plus il y a de bleu, mieux se portait 🟦 { $blue }.
review-points =
    { $count ->
        [0] Je n’ai trouvé aucun coup qui ait changé grand-chose.
        [one] Le tournant a été le coup { $moves }.
       *[other] Les tournants ont été les coups { $moves }.
    }
alt-review = Les chances estimées de l’Or, coup après coup : { $first } % au début et { $last } % à la fin, au plus bas { $low } %, au plus haut { $high } %.
step-start = **Le départ.**
step-played = { $side_mark } { $player } a joué **{ $move }**, vers { $square }.
step-footer = -# Partie { $game_number } · 🟨 { $gold } contre 🟦 { $blue } · coup { $number } sur { $moves }
grade-best = ✅ Le meilleur coup que j’aie trouvé.
grade-good =
    { $case ->
        [missed] 💡 Un gain manqué.
        [slower] 💡 Ce coup gagne encore, mais il y avait plus rapide.
        [lost] La partie était déjà perdue.
       *[plain] 👍 Un bon coup.
    }
grade-inaccuracy = 🤔 Une imprécision.
grade-mistake = ❓ Une erreur.
grade-blunder = ⁉️ Une gaffe.
grade-badge =
    { $grade ->
        [blunder] ⁉️
        [mistake] ❓
        [inaccuracy] 🤔
       *[good] 💡
    }
chances =
    Chances pour { $player } : { $fell ->
        [yes] { $before } % → { $after } %
       *[no] { $after } %
    }.
verdict-withheld = -# Pas d’avis : c’est trop proche d’un problème ouvert, ou d’une de tes parties en cours.
allowed-win =
    Cela donnait à { $player } un gain forcé{ $count ->
        [one] { " " }au coup suivant.
       *[other] { " " }en { $count } coups au plus.
    }
better-move = Mieux valait **{ $move }**, vers { $square }.
missed-win =
    { $count ->
        [one] Il gagnait sur-le-champ.
       *[other] Il forçait le gain en { $count } coups au plus.
    }
the-worse-move =
    { $mine ->
        [yes] Ton coup
       *[no] Le coup joué
    }
compare-this-block =
    { the-worse-move } laisse ce bloc { $after_worse ->
        [100] sans moyen de marquer
        [one] à 1 coup de marquer
       *[other] à { $after_worse } coups de marquer
    } ; { $better } { $after_better ->
        [0] le fait marquer.
       *[other] le laisse à { $after_better }.
    }
compare-all-blocks =
    { the-worse-move } laisse { $after_worse ->
        [100] un bloc sans moyen de marquer
       *[other] { $after_worse } coups pour rentrer tous les blocs
    } ; l’autre en laisse { $after_better }.
compare-their-block =
    { the-worse-move } laisse le bloc adverse { $square } marquer en { $after_worse } ; après l’autre, { $after_better ->
        [100] il n’a aucun moyen de marquer.
       *[other] il lui en faut { $after_better }.
    }
better-later = La différence n’apparaît que quelques coups plus tard, dans les suites.
retry-task =
    ### Partie { $game_number }, coup { $number }
    { $side_mark } Le { $side } a joué **{ $move }** ici. Trouve mieux.
retry-right =
    ✅ **{ $move }**, vers { $square }, { $same ->
        [yes] est aussi mon choix.
       *[no] est bon lui aussi.
    }
retry-wrong =
    ❌ **{ $move }**, vers { $square }, { $same ->
        [yes] est le coup qui a été joué
       *[no] ne suffit pas
    }. Réessaie.
retry-done = -# C’était la dernière.
shared-by = -# Partagé par { $player }
replay = Partie { $game_number } : 🟨 { $gold } contre 🟦 { $blue }
alt-replay = Une animation des coups de la partie ({ $moves }) : chaque bloc bascule, puis bondit. /deblockle export les donne en texte.

## Suites et plateaux d’analyse

side-label = { $side_mark } { $side }
block-label = { $side_mark } { $block }
side-played =
    { $side_mark } Le { $side } joue **{ $move }**{ $scores ->
        [yes] { " " }et marque.
       *[no] , vers { $square }.
    }
side-to-move = { $side_mark } Au { $side } de jouer.
side-is-stuck = { $side_mark } Le { $side } subit un **Deblockle** : sans coup légal, il passe son tour.
side-has-won = 🏆 **Le { $side } a gagné**, tous ses blocs sont rentrés.
side-chances = Chances du { $side } : { $chances } %.
race =
    Coups pour rentrer tous les blocs, si le reste ne bouge pas : 🟨 { $gold ->
        [100] impossible
       *[other] { $gold }
    } · 🟦 { $blue ->
        [100] impossible
       *[other] { $blue }
    }

line-best = ### La suite du meilleur coup
line-played = ### Ce que ce coup permet
line-better = ### La suite du coup qui valait mieux
line-start = { $side_mark } Avant la suite, au { $side } de jouer.
line-end = Ma suite s’arrête ici. C’est ce que je prévois, et rien n’y est forcé.
line-footer = -# Coup { $number } sur { $moves } de cette suite

analysis-title = ### Plateau d’analyse
analysis-of-game = ### Essais pour la partie { $game_number }
analysis-preview = -# Sur ton plateau d’analyse, pas dans une partie
analysis-first-move = Ton premier coup est **{ $move }**. Il ne compte que si tu appuies sur Jouer mon premier coup.
analysis-moved-on = ⚠️ La vraie partie a avancé depuis le début de ce plateau.
analysis-engine-off = -# Les conseils et les trajets sont coupés jusqu’à la fin de cette partie.
shared-position = Pour l’essayer, donne cette position à `/deblockle analyse` : `{ $position }`
route-withheld = Le bloc en **{ $block }** est placé tel quel dans une de tes parties en cours, donc je ne trace pas son trajet. Choisis-en un autre.

unplayable-no-blocks =
    { $empty ->
        [yes] Le plateau est vide. Il faut au moins un bloc par camp.
       *[no] Impossible de jouer : le { $side } n’a plus de bloc, donc il a gagné.
    }
unplayable-opponents-touch = Impossible de jouer : sans contact, { $square } ne peut pas être à côté d’un bloc adverse.
unplayable-nobody-can-move = 🤝 Aucun camp n’a de coup légal, donc la partie est nulle.

edit-title = ### Modifier le plateau
edit-introduction =
    Pour recopier un vrai plateau, place-toi du côté de l’Or, avec son but sur l’étoile du fond. Appuie sur Vider, puis ajoute chaque bloc. ✕ en retire un.
    { "**" }Les bords de l’image montrent ce qu’une bascule amène dessus, soit l’inverse des côtés d’un vrai cube.** Le côté tourné vers toi est donc dessiné sur le bord du fond.
edit-needs-blocks = { $side_mark } Ajoute maintenant les blocs du { $side }.
edit-placed =
    { $side_mark } Posé en **{ $square }**, avec { $top_the } dessus et { $front_the } vers toi.{ $replaces ->
        [yes] { " " }Il remplace le bloc qui s’y trouvait, que Défaire ramène.
       *[no] { "" }
    }
edit-bad-faces = ❌ Avec { $top_the } dessus, on a { $under_the } dessous : aucune de ces deux faces ne peut être vers toi. Regarde le bloc à nouveau.
edit-on-star-square = ❌ { $square } est une étoile, et aucun bloc ne peut y rester.
edit-too-many-blocks = ❌ Le { $side } a déjà quatre blocs. Retires-en un, ou choisis l’autre couleur.

form-block = Ajouter un bloc
form-side = Couleur
form-file = Colonne
form-file-note = Vue du côté de l’Or, a est à gauche
form-rank = Rangée
form-rank-note = La rangée 1 est la plus proche de toi. Les étoiles sont en d2 et d6
form-top = Face du dessus
form-front = Côté tourné vers toi
form-front-note = Le côté du vrai cube que tu vois depuis le côté de l’Or
form-face-stop = Stop
form-face-cross = Croix (+)
form-face-x = X
form-face-slider = Curseur
form-face-hoops = Cerceaux (anneaux)
form-face-star = Étoile

refusal-no-hints-against-people = Les conseils sont réservés aux parties contre l’ordinateur. Quand celle-ci sera finie, appuie sur Analyse.
refusal-not-yours-to-share = Cette partie s’est jouée dans un salon que certains ici ne voient pas. Seuls ses joueurs peuvent la partager ici.
refusal-not-over = La [partie { $game_number }]({ $game }) est encore en cours. Analyse-la une fois finie.
refusal-no-review = La partie { $game_number } s’est terminée pendant le placement des blocs, donc il n’y a rien à analyser.
refusal-board-erased = Je n’ai plus ce plateau ou cette suite. `/deblockle analyse` ouvre un nouveau plateau.
refusal-board-full = Ce plateau garde { $most } coups et modifications au plus. Pour continuer, donne sa position à `/deblockle analyse`.
refusal-engine-off = Les conseils et les trajets sont coupés sur ce plateau jusqu’à la fin de la [partie { $game_number }]({ $game }).
