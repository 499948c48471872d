command-deblockle-hint = Obtenir un bon coup et sa raison, dans une partie contre l’ordinateur
command-deblockle-history = Revoir les parties terminées

option-deblockle-history-member = Les parties de qui (par défaut : les tiennes)

button-review = Analyse
button-replay = Revoir
button-hint = Conseil
button-overview = Vue d’ensemble
button-jump = { $badge } Coup { $number }
button-better = Meilleur coup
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
fact-hinders = Il gêne { $square }.
fact-nearer = Sur un plateau vide, le bloc serait alors à { $count } coups de marquer.
fact-best-found = C’est un coup calme, le meilleur en regardant { $count } tours à l’avance.

review =
    ### Analyse de la partie { $game_number }
    Plus il y a d’or, mieux se portait 🟨 { $gold } ; plus il y a de bleu, mieux se portait 🟦 { $blue }.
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
grade-good = 👍 Un bon coup.
grade-inaccuracy = 🤔 Une imprécision.
grade-mistake = ❓ Une erreur.
grade-blunder = ⁉️ Une gaffe.
grade-unclear = Je ne sais pas dire ce qu’il valait.
chances =
    Chances pour { $player } : { $fell ->
        [yes] { $before } % → { $after } %
       *[no] { $after } %
    }.
verdict-withheld = -# Pas d’avis : c’est trop proche d’un problème ouvert, ou d’une de tes parties en cours.
instead-of = Avant le coup { $number }, qui a été **{ $move }**.
allowed-win =
    Cela donnait à { $player } un gain forcé{ $count ->
        [one] { " " }au coup suivant.
       *[other] { " " }en { $count } coups au plus.
    }
better-move = Mieux valait **{ $move }**, vers { $square }.
better-by-search = À mon estimation, il gardait { $loss } chances de plus sur 100.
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

refusal-no-hints-against-people = Les conseils sont réservés aux parties contre l’ordinateur. Quand celle-ci sera finie, appuie sur Analyse.
refusal-not-yours-to-share = Cette partie s’est jouée dans un salon que certains ici ne voient pas. Seuls ses joueurs peuvent la partager ici.
