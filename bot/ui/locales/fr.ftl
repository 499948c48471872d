### Français. Les variables et les sélecteurs sont décrits en tête de en.ftl.

## Mots

language-name = Français
former-member = (ancien membre)
computer = Ordinateur ({ $level })

list-or = { $rest } ou { $last }
list-and = { $rest } et { $last }

side-gold = camp Or
side-blue = camp Bleu

face-stop = Stop
face-cross = Croix
face-x = X
face-slider = Curseur
face-hoops = Cerceaux
face-star = Étoile

the-stop = le Stop
the-cross = la Croix
the-x = le X
the-slider = le Curseur
the-hoops = les Cerceaux
the-star = l’Étoile

towards-up = vers le haut
towards-down = vers le bas
towards-left = à gauche
towards-right = à droite
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }

## Les mots d’un coup écrit. Le lecteur de coups doit connaître chacun d’eux.

direction-up = haut
direction-down = bas
direction-left = gauche
direction-right = droite
direction-up-left = haut-gauche
direction-up-right = haut-droite
direction-down-left = bas-gauche
direction-down-right = bas-droite

typed-stop = stop
typed-cross = croix
typed-x = x
typed-slider = curseur
typed-hoops = cerceaux
typed-star = étoile
typed-to = { $start } { $square }

## Commandes et options, 100 caractères au plus

command-move = Jouer ton coup dans la partie, la leçon ou le problème de ce salon
    .name = coup
command-deblockle = Deblockle, le jeu des cubes qui basculent et bondissent
    .name = deblockle
command-deblockle-challenge = Défier un membre
    .name = défier
command-deblockle-open = Proposer une partie à qui la veut
    .name = défi-ouvert
command-deblockle-computer = Jouer contre l’ordinateur
    .name = ordinateur
command-deblockle-board = Réafficher une partie, ou ramener la tienne ici si son salon a disparu
    .name = plateau
command-deblockle-games = Voir tes coups à jouer, offres et défis, ou signaler une absence
    .name = parties
command-deblockle-draw = Proposer la nulle à ton adversaire
    .name = nulle
command-deblockle-takeback = Demander à reprendre ton dernier coup
    .name = reprendre
command-deblockle-resign = Abandonner ta partie
    .name = abandonner
command-deblockle-leaderboard = Voir le classement du serveur
    .name = classement
command-deblockle-profile = Voir la cote, le bilan et la série d’un membre
    .name = profil
command-deblockle-export = Obtenir une partie sous forme de fichier texte
    .name = exporter
command-deblockle-preferences = Voir ou changer tes rappels, ta langue, tes membres bloqués, etc.
    .name = préférences
command-deblockle-forget-me = Effacer tout ce que le bot sait de toi
    .name = oublie-moi
command-deblockle-admin = Gérer Deblockle sur ce serveur
    .name = deblockle-admin
command-deblockle-admin-channels = Choisir les salons où une partie peut commencer
    .name = salons
command-deblockle-admin-threads = Donner un fil à chaque partie, ou jouer sur place
    .name = fils
command-deblockle-admin-language = Choisir la langue des messages publics du serveur
    .name = langue
command-deblockle-admin-call-off = Annuler une partie en cours, sans résultat
    .name = annuler-partie
command-deblockle-admin-hide = Masquer un membre du classement, ou l’y remettre
    .name = masquer
command-deblockle-admin-new-season = Réinitialiser les cotes ; les anciens classements restent consultables
    .name = nouvelle-saison
command-deblockle-admin-settings = Voir et changer tous les réglages du serveur
    .name = réglages
command-deblockle-admin-clock = Choisir la pendule des défis qui n’en précisent pas
    .name = pendule
command-deblockle-admin-void = Annuler l’effet d’une partie classée sur les cotes
    .name = invalider
command-deblockle-admin-export = Obtenir le classement sous forme de tableur
    .name = exporter
command-deblockle-help = Voir tout ce qu’on peut faire
    .name = aide
command-challenge = Défier
    .name = Défier
command-challenge-with-variants = Défier avec des variantes
    .name = Défier avec des variantes

option-move = Un bloc, sa bascule, puis son bond. Par exemple : b2 haut curseur droite
    .name = coup
option-opponent = Ton adversaire
    .name = adversaire
option-level = Sa force, du plus faible au plus fort (par défaut : le prochain niveau à battre)
    .name = niveau
option-blocks = Le nombre de blocs que tu dois rentrer (par défaut : 4)
    .name = blocs
option-opponent-blocks = Le nombre de blocs adverses ; moins, c’est plus facile (par défaut : autant)
    .name = blocs_adverses
option-no-touch = Interdire de finir son tour à côté d’un bloc adverse (par défaut : non)
    .name = sans_contact
option-setup = La mise en place des blocs (par défaut : au hasard)
    .name = mise_en_place
option-start = Ton propre départ : des cases (a1,b1/f7,g7) ou une position (b2CH/e7CL gold)
    .name = départ
option-first = Qui commence (par défaut : qui a gagné votre dernière partie)
    .name = premier
option-rated = Compter la partie au classement (par défaut : oui)
    .name = classée
option-clock = Temps par coup, ou minutes + secondes (par défaut : celui du serveur ; aucun contre l’ordinateur)
    .name = pendule
option-player = Le membre à afficher (par défaut : toi)
    .name = joueur
option-game = Le numéro de la partie, affiché au-dessus de chaque plateau
    .name = partie
option-private = Ne le montrer qu’à toi, dans ta langue (par défaut : non)
    .name = privé
option-season = Une saison passée (par défaut : la saison en cours)
    .name = saison
option-pings = Te notifier de tes parties et des défis
    .name = notifications
option-challenges = Laisser les membres te défier
    .name = défis
option-language = Une langue, ou automatique pour suivre le réglage de Discord
    .name = langue
option-deblockle-admin-language-language = Une langue, ou automatique pour parler celle que les joueurs d’une partie ont en commun
    .name = langue
option-text-board = Décrire aussi chaque plateau en mots, pour les lecteurs d’écran
    .name = plateau_en_texte
option-change = Ajouter un salon à la liste, en retirer un, ou autoriser le jeu partout
    .name = action
option-channel = Quel salon (par défaut : celui-ci)
    .name = salon
option-enabled = Créer un fil par partie
    .name = activé
option-member = Quel membre
    .name = membre
option-hidden = Masqué ou non (par défaut : masqué)
    .name = masqué
option-open-games = Te notifier quand quelqu’un cherche une partie, une fois par heure au plus
    .name = défis_ouverts
option-deblockle-admin-clock-clock = Temps par coup, ou minutes chacun + secondes par coup
    .name = pendule

choice-automatic = automatique
choice-rookie = néophyte
choice-learner = apprenti
choice-beginner = débutant
choice-improver = initié
choice-casual = amateur
choice-skilled = confirmé
choice-strong = fort
choice-master = maître
choice-rolled = au hasard
choice-mirror = en miroir
choice-rulebook = officielle
choice-me = moi
choice-opponent = adversaire
choice-random = au sort
choice-2-minutes = 2 minutes
choice-10-minutes = 10 minutes
choice-1-hour = 1 heure
choice-1-day = 1 jour
choice-3-days = 3 jours
choice-7-days = 7 jours
choice-5-5 = 5+5
choice-10-10 = 10+10
choice-20-20 = 20+20
choice-3-days---1-a-move = 3 jours + 1 par coup
choice-add = ajouter
choice-remove = retirer
choice-everywhere = partout

## Permissions

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-read-message-history = Voir les anciens messages
permission-create-public-threads = Créer des fils publics
permission-send-messages-in-threads = Envoyer des messages dans les fils

## Boutons, 80 caractères au plus

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-resign = Abandonner
button-keep-playing = Continuer
button-previous = Précédent
button-next = Suivant
button-back = Retour
button-play-move = Jouer { $move }
button-move-in = { $name } : { $move }
button-rematch = Revanche
button-more-blocks = Ensuite : { $count } blocs chacun
button-next-level = Niveau suivant : { $level }
button-claim = Réclamer la victoire
button-draw = Nulle
button-takeback = Reprendre
button-give-up = Abandon
button-more-time = Donner du temps
button-next-game = Partie suivante
button-undo = Défaire
button-for = { $action } : { $name }
button-agree-draw = Accepter la nulle
button-agree-takeback = Autoriser
button-place-them = Placer les blocs
button-turn = Tourner
button-place = Poser
button-place-rest = Placer le reste pour moi
button-forget = Effacer mes données
button-new-season = Lancer une nouvelle saison
button-play-computer = Contre l’ordinateur
button-find-opponent = Trouver un adversaire
button-my-games = Mes parties
button-refresh = Actualiser
button-help = Aide
button-forget-me = M’oublier
button-challenge = Défier quelqu’un
button-change-challenge = Modifier le défi
button-preferences = Préférences
button-ping-me = Me prévenir la prochaine fois
button-play-now = Jouer maintenant

## Défis

challenge-direct = { $opponent }, **{ $challenger }** te défie au Deblockle !
challenge-rematch = { $opponent }, **{ $challenger }** demande une revanche !
challenge-open = **{ $challenger }** cherche une partie de Deblockle !
challenge-saved = Ton défi est enregistré. Son message va suivre.
challenge-accepted = [**Partie { $game_number }**]({ $game }) : **{ $gold }** contre **{ $blue }**
challenge-declined = **{ $opponent }** a refusé le défi lancé par **{ $challenger }**.
challenge-cancelled = **{ $challenger }** a annulé ce défi.
challenge-expired =
    { $open ->
        [yes] Personne n’a relevé le défi ouvert de **{ $challenger }**.
       *[no] Le défi de **{ $challenger }** à **{ $opponent }** est resté sans réponse.
    } Il a expiré.
challenge-withdrawn = Ce défi est caduc : **{ $challenger }** a quitté le serveur.
challenge-void = Le défi de **{ $challenger }** est caduc : la personne défiée ne joue plus.
challenge-matched = **{ $challenger }** a trouvé une partie, donc ce défi est clos.
challenge-expiry = -# Expire { $expires_at }.
challenge-meanwhile = -# Expire { $expires_at }. En attendant, { $challenger } peut jouer contre l’ordinateur.
still-looking = Personne n’a encore relevé [ton défi]({ $waiting }). Il expire { $expires_at }, et je te le dirai. En attendant, l’ordinateur est toujours libre.
nobody-came = { $player }, personne n’a relevé [ton défi]({ $challenge }), et il est clos. Cherche encore, ou laisse les autres te trouver.
challenge-unseen = { $opponent } ne voit pas ce salon. Lance ton défi dans un salon que vous voyez tous les deux.
no-thread = -# La partie se jouera dans ce salon. Pour lui ouvrir un fil, il me faut : { $missing }.
thread-name =
    Partie { $game_number } : { $one } { $result ->
        [won] a battu
        [drawn] a fait nulle avec
       *[other] contre
    } { $other }{ $result ->
        [void] , sans résultat
       *[other] { "" }
    }

whoever-accepts = la personne qui accepte
term-blocks =
    { $gold_blocks ->
        [one] 1 bloc par camp
       *[other] { $gold_blocks } blocs par camp
    }
term-handicap =
    handicap : { $gold } commence avec { $gold_blocks ->
        [one] 1 bloc
       *[other] { $gold_blocks } blocs
    }, et { $blue } avec { $blue_blocks }
term-start = depuis `{ $start }`, l’Or est { $gold }
term-setup-rolled = mise en place au hasard
term-setup-mirror = mise en place en miroir
term-setup-rulebook = chacun place les blocs de l’autre
term-clock =
    { $live ->
        [yes] en direct
       *[no] en différé
    }, { $clock }
clock-each-move = { $time } par coup
clock-whole-game = { $time } chacun + { $increment } par coup
clock-bank = { $time } chacun + { $increment } par coup, jusqu’à { $most }
term-no-touch = sans contact
term-first =
    { $first ->
        [gold] { $gold } commence
        [blue] { $blue } commence
       *[lot] premier coup tiré au sort
    }
term-rated = classée
term-unrated =
    non classée{ $why ->
        [pair_limit] { " " }: seules cinq parties par jour comptent entre deux joueurs, y compris celles contre d’anciens membres
       *[other] { "" }
    }

not-rated = Non classée : { $why }
unrated-casual = juste pour le plaisir.
unrated-computer = une partie contre l’ordinateur ne l’est jamais.
unrated-no-server = le classement appartient aux serveurs dont je suis membre.
unrated-one-block = avec un seul bloc par camp, le lancer compte trop.
unrated-handicap = un camp a un handicap.
unrated-own-start = le départ a été choisi.
unrated-chosen-first = le premier joueur a été choisi.
unrated-pair-limit = seules cinq parties par jour comptent entre deux joueurs, y compris celles contre d’anciens membres.
unrated-blockade = un blocus ne rapporte aucun point.
unrated-early-exit =
    { $ending ->
        [timeout] { $loser } n’a jamais joué. Manquer une autre partie dans les 24 heures comptera comme une défaite.
       *[other] { $loser } a abandonné avant que chacun ait joué. Recommencer dans les 24 heures comptera comme une défaite.
    }
unrated-not-begun = la nulle a été conclue avant que chacun ait joué.
unrated-forfeit = { $loser } n’a jamais joué, ce qui vaut forfait.
unrated-voided = un admin l’a invalidée.
unrated-no-result = elle n’a pas de résultat.

## Le formulaire de défi. 45 caractères au plus par intitulé, 100 par note ou par choix

form-challenge = Nouveau défi
form-opponent = Adversaire
form-opponent-note = Laisse vide pour proposer la partie à tous
form-clock = Pendule
form-counts = Blocs
form-counts-note = Moins il y a de blocs, plus vite ils sont rentrés
form-handicap = Handicap : { $mine } pour moi, { $theirs } pour mon adversaire
form-setup = Mise en place
form-setup-rolled = Au hasard pour chaque camp
form-setup-mirror = En miroir : le même lancer pour les deux
form-setup-rulebook = Officielle : chacun place ceux de l’autre
form-ticks = Variantes
form-ticks-note = Coche les deux dernières pour tirer le premier coup au sort
form-tick-no-touch = Sans contact : jamais à côté d’un bloc adverse
form-tick-unrated = Pour le plaisir : non classée
form-tick-i-begin = Je commence (non classée)
form-tick-they-begin = Mon adversaire commence (non classée)

## Le plateau

news-start = **La partie { $game_number } commence !** 🟨 { $gold } marque en d6, 🟦 { $blue } en d2.
news-placed = { $player } a placé les blocs adverses.
news-set-up = **Tous les blocs sont placés.**
news-taken-back = ↩️ **Reprise** pour { $player } :
news-moved = { $other }, { $player } a ramené votre partie ici, car son salon m’est désormais fermé. La pendule repart de zéro.
news-reminder = ⏰ **Ton adversaire attend.**
news-time-up = ⌛ **Le temps est écoulé.**
news-more-time = 🕰️ { $player } a donné { $time } de plus à { $other }.
news-deadline = ⏸️ J’ai été coupé un moment, donc le temps perdu a été rendu.
news-resumed = ⏸️ La pendule s’est arrêtée pendant mon absence, et repart.
news-draw = 🤝 { $other }, **{ $player }** te propose la nulle. L’offre tient tant que tu n’as ni répondu ni joué.
news-takeback =
    ↩️ { $other }, **{ $player }** demande à reprendre { $count ->
        [one] son dernier coup
        [2] son dernier coup, et donc ta réponse
       *[other] son dernier coup, et donc tes réponses
    }. La demande tient jusqu’au prochain coup.
undone =
    - { $side_mark } { $player } : **{ $move }**{ $scores ->
        [yes] , qui marquait
       *[no] { "" }
    }
offer-lapsed =
    -# { $player } { $kind ->
        [draw] a proposé la nulle
       *[takeback] a demandé à reprendre un coup
    }, mais la partie a avancé depuis.
answered-draw =
    { $agreed ->
        [yes] { $other } a accepté la nulle proposée par { $player }.
       *[no] { $other } a refusé la nulle proposée par { $player }.
    }
answered-takeback =
    { $agreed ->
        [yes] { $other } a laissé { $player } reprendre :
       *[no] { $other } n’a pas laissé { $player } reprendre son coup.
    }
your-offer-declined =
    { $player }, **{ $other }** { $kind ->
        [draw] a refusé la nulle
       *[takeback] a refusé ta reprise, donc le coup reste joué
    }. La [partie { $game_number }]({ $game }) continue.
played = { $side_mark } { $player } joue **{ $move }** et arrive en { $square }.
scored =
    { $side_mark } { $player } joue **{ $move }** et marque ! ⭐{ $left ->
        [0] { "" }
        [one] { " " }Plus qu’un bloc.
       *[other] { " " }Encore { $left } blocs.
    }
deblockled = **Deblockle !** { $player } n’a aucun coup légal, donc le tour passe à { $other }.
your-move = { $side_mark } { $player }, à toi de jouer.
to-move = { $side_mark } À { $player } de jouer.
your-placing = { $side_mark } { $player }, place les blocs adverses. Une Étoile tournée à l’opposé de leur but les ralentit souvent. Le lancer a donné : { $faces }.
deadline = Fin du délai : { $deadline_at }.
time-left = { $side_mark } { $time }
first-move-by = Joue ton premier coup avant { $deadline_by }, sinon tu perds par forfait.
move-by = Joue avant { $deadline_by }, sinon tu perds au temps.
is-away = 🌴 { $player } s’absente jusqu’au { $until_on } : sa pendule est arrêtée.
out-of-time = { $player } n’a plus de temps, mais peut encore jouer tant que { $other } ne réclame pas la victoire.
how-to-move = -# Appuie sur une bascule. Pour marquer, bascule sur ton but en amenant l’Étoile dessus. Tu débutes ? `/deblockle learn`
how-to-move-unprompted = -# Appuie sur une bascule. Pour marquer, bascule sur ton but en amenant l’Étoile dessus. Tu débutes ? Appuie sur Aide. Ici, je ne peux pas envoyer de rappel : si le temps est écoulé, appuie sur Actualiser.
nothing-new = Rien de nouveau : c’est à { $player } de jouer sur [le dernier plateau]({ $game }).
computer-thinks = { $side_mark } L’ordinateur réfléchit…
lacking = -# Il me manque ici : { $missing }. Un admin peut l’accorder dans les paramètres du salon.
position-text = Position : `{ $position }`
board-footer =
    -# Partie { $game_number } · 🟨 { $gold } contre 🟦 { $blue } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }{ $no_touch ->
        [yes] { " " }· sans contact
       *[no] { "" }
    }
saved = C’est fait : voir la [partie { $game_number }]({ $game_channel }).
board-held = Le nouveau plateau attend, car Discord ne le montrerait qu’à toi : il te manque ici Utiliser des applications externes ou Envoyer des messages. Il viendra quand quelqu’un qui les a appuiera sur Actualiser, ou qu’un admin [m’invitera](<{ $invite }>).
next-game =
    { $side_mark } À toi dans la [partie { $game_number }]({ $game }), contre { $opponent }.{ $count ->
        [one] { "" }
       *[other] { " " }{ $count } parties t’attendent.
    }
no-next-game = Plus aucune partie n’attend ton coup.
moved-here = La partie { $game_number } continue désormais dans ce salon.
undelivered =
    C’est enregistré, mais je ne peux pas écrire dans le salon de la partie { $game_number }{ $lacking ->
        [yes] { " " }sans : { $missing }
       *[no] { " " }: il est supprimé, verrouillé ou m’est fermé
    }. Utilise `/deblockle board` dans un autre salon pour y ramener une partie en cours.

alt-board =
    { $over ->
        [yes] Plateau de Deblockle en fin de partie.
       *[no] Plateau de Deblockle, au { $side } de jouer.
    }
alt-side = Le { $side }, dont le but est { $goal } :
alt-block = { $block }, { $top } dessus. Basculé en haut : { $up }, en bas : { $down }, à gauche : { $left }, à droite : { $right }.

route =
    { $count ->
        [0] { $side_mark } **{ $block } n’a aucun moyen de marquer** tant que les autres blocs ne bougent pas.
       *[other] { $side_mark } **{ $block } marque en { $count }**, si les autres blocs ne bougent pas :
    }
route-step =
    { $number }. Bascule { $tip } pour { $face_the }, et { $face_key ->
        [star] marque en { $square }.
        [stop] arrête-toi en { $square }.
        [slider] glisse en { $square }.
       *[other] bondis en { $square }.
    }

## Jouer du bout du doigt

tip-label = { $block } { $tip } : { $face }
tip-lands =
    { $face_key ->
        [star] ⭐ Le bloc marque !
        [stop] Reste en { $squares }
        [slider] Glisse en { $squares }
       *[other] Bondit en { $squares }
    }
choose-tip = Quel bloc, et de quel côté ? Chaque bord montre la face obtenue en basculant de ce côté.
choose-way = De quel côté bascule **{ $block }** ? Chaque bord montre la face obtenue en basculant de ce côté.
did-you-mean = Voulais-tu dire **{ $move }**, vers { $square } ?
game-or-exercise = Ce pourrait aussi être un coup de la [partie { $game_number }]({ $game }), donc je n’ai encore rien joué. Où le joues-tu ?
which-game = C’est à toi dans plusieurs parties ici : je n’ai encore rien joué. Pour laquelle est-ce ?
in-exercise = **{ $name } :** { $refusal }
exercise-done = **{ $name } :** c’est terminé, il n’y a plus de coup à jouer.
exercise-closed = L’exercice que tu avais ouvert ici est clos, donc je n’ai encore rien joué. Ce coup est-il pour ta partie ?
the-game = Partie { $game_number }
choose-landing =
    Basculer **{ $block } { $tip }** donne **{ $face_the }**{ $face_key ->
        [star] , donc le bloc marque ! Appuie sur la case pour jouer.
        [stop] , donc le bloc reste là. Appuie sur la case pour jouer.
        [cross] { " " }: un pas horizontal ou vertical. Vers où ?
        [x] { " " }: un pas en diagonale. Vers où ?
        [slider] { " " }: tout droit jusqu’à un obstacle. Vers où ?
       *[hoops] { " " }: trois pas. Vers où ?
    }
choose-placing = Tu places pour { $opponent }. Quel bloc va en **{ $square }**, et dans quel sens ? Reste à placer : { $faces }.

## La fin d’une partie

ending-all-scored = 🏆 **{ $winner } gagne**, tous ses blocs sont rentrés !
ending-resigned = { $loser } a abandonné. 🏆 **{ $winner } gagne !**
ending-timeout = { $loser } a dépassé le temps. 🏆 **{ $winner } gagne !**
no-show = { $loser } n’était pas là. 🏆 **{ $winner } gagne par forfait.**
ending-agreed = 🤝 **Partie nulle**, d’un commun accord.
ending-abandoned = Cette partie est close : personne n’a joué depuis 30 jours.
ending-called-off = Cette partie a été annulée.
ending-both-stuck = 🤝 **Partie nulle :** personne ne peut jouer.
ending-repetition = 🤝 **Partie nulle :** la même position est apparue trois fois.
ending-move-limit = 🤝 **Partie nulle :** 100 coups de suite sans marquer.
rating-change = { $side_mark } { $player } : { $old } → **{ $new }** ({ $change })
no-points = -# { $player } ne gagne aucun point, car la partie a fini avant que chacun ait joué.

resign-question =
    Abandonner la partie { $game_number } ? **{ $opponent }** la gagnera. { $rated ->
        [yes] Cela compte comme une défaite classée.
       *[no] Ta cote ne changera pas.
    }
resign-assigned = C’est une défaite dans le tournoi.
resign-stakes-changed = Tu n’as **pas** abandonné : l’enjeu a changé depuis ma question.
you-resigned = Tu as abandonné la partie { $game_number }.
dismissed = Entendu, cette question est close.

## Le classement

leaderboard-title = ### 🏆 Classement Deblockle{ in-season }
in-season =
    { $seasons ->
        [1] { "" }
       *[other] , saison { $season } sur { $seasons }
    }
leaderboard-empty = Personne n’est au classement{ in-season }. Lance une partie avec `/deblockle challenge`, ou proposes-en une à tous avec `/deblockle open`.
standing = **{ $rank }.** { $player } · { standing-rating } · { $wins }V { $losses }D { $draws }N
own-rank = { $player } est **n° { $rank }** · { standing-rating }
standing-rating =
    { "**" }{ $rating }**{ $provisional ->
        [yes] ?
       *[no] { "" }
    }{ $idle ->
        [yes] { " " }💤
       *[no] { "" }
    }
no-rank = { $player } n’a pas de rang cette saison. Une partie classée, où chacun a joué, suffit.
hidden-rank = { $player } ne figure pas au classement · { standing-rating }
left-rank = { $player } a quitté ce serveur · { standing-rating }
leaderboard-footer = -# Page { $page } sur { $pages } · Victoires, Défaites et Nulles en parties classées
leaderboard-provisional = { "**" }Cotes provisoires** (?), à moins de { $games } parties classées
leaderboard-idle = { "**" }En sommeil** (💤), sans partie classée depuis 90 jours

## Les parties, le profil et les préférences d’un membre

my-game = - [Partie { $game_number }]({ $game }) contre { $opponent }
in-a-dm = MP
in-a-server = serveur
which-numbered-game = Tu as plusieurs parties { $game_number }, à des endroits différents. Laquelle veux-tu ?
inbox-my-move = ### À toi de jouer
inbox-offers = ### En attente de ta réponse
inbox-challenges = ### Défis
inbox-their-move = ### Au tour de ton adversaire
inbox-looking = ### Cherchent une partie
inbox-others = ### À regarder
inbox-received = - [Défi]({ $challenge }) lancé par { $player }
inbox-sent = - [Ton défi]({ $challenge }) à { $player }
inbox-open = - [Ton défi ouvert]({ $challenge })
inbox-theirs = - [Défi ouvert]({ $challenge }) lancé par { $player }
inbox-draw = - { $player } [propose la nulle]({ $offer }) dans la partie { $game_number }
inbox-takeback = - { $player } [demande à reprendre un coup]({ $offer }) dans la partie { $game_number }
inbox-my-draw = tu as proposé la nulle
inbox-my-takeback = tu as demandé une reprise
inbox-away = 🌴 Tu t’absentes jusqu’au { $until_time }. Tes pendules en différé sont arrêtées.
anyone = qui veut
due = échéance { $deadline_at }
time-up =
    { $theirs ->
        [yes] temps écoulé : tu peux réclamer la victoire
       *[no] temps écoulé, mais tu peux encore jouer
    }
opponent-away = 🌴 ton adversaire s’absente jusqu’au { $until_on }

profile-title = ### { $player }
profile-seasons =
    👑 Titre { $count ->
        [one] de la saison
       *[other] des saisons
    } { $seasons }
profile-provisional = -# « ? » : cote provisoire avant { $games } parties classées
profile-rated = Parties classées cette saison : { record }
profile-record = Toutes les parties contre des membres, classées ou non : { record }
profile-versus = Contre toi : { record }
profile-computer = Contre l’ordinateur ({ $level }) : { record }
profile-ladder =
    Progression : { $levels }
    -# ✅ marque une victoire à quatre blocs chacun, sans variante, conseil, trajet ni coup repris
ladder-aided = -# Tu as eu de l’aide, donc ce niveau n’a pas encore de ✅ dans ta progression.
record = { $wins } V, { $losses } D, { $draws } N
profile-streak =
    Série : { $count } { $result ->
        [win] victoire
        [loss] défaite
       *[draw] nulle
    }{ $count ->
        [one] { "" }
       *[other] s de suite
    }
alt-plot = La cote sur les dernières parties classées ({ $games }) : de { $first } à { $last }, au plus bas { $low }, au plus haut { $high }.
exported = Voici la partie { $game_number }, coup par coup.

preferences =
    ### Tes préférences
    - Rappels en MP : { $dms ->
        [yes] oui
       *[no] non
    }
    - Notification des tours et des défis : { $pings ->
        [yes] oui
       *[no] non
    }
    - Défis des autres : { $challenges ->
        [yes] oui
       *[no] non
    }
    - Notification des défis ouverts : { $open_games ->
        [yes] oui
       *[no] non
    }
    - Plateau en texte, pour les lecteurs d’écran : { $text_board ->
        [yes] oui
       *[no] non
    }
    - Langue : { $language }
preferences-slow-games =
    - Toujours d’accord pour une partie en différé sur ce serveur : { $count ->
        [0] non
        [one] oui, 1 à la fois
       *[other] oui, jusqu’à { $count } à la fois
    }
button-pings =
    { $on ->
        [yes] Activer les notifications
       *[no] Couper les notifications
    }
button-challenges =
    { $on ->
        [yes] Accepter les défis
       *[no] Refuser les défis
    }
button-open-games =
    { $on ->
        [yes] Suivre les défis ouverts
       *[no] Ignorer les défis ouverts
    }
button-text-board =
    { $on ->
        [yes] Ajouter le plateau en texte
       *[no] Retirer le plateau en texte
    }
button-language = Langue
form-my-language-note = Automatique suit ton application Discord
button-always-up =
    { $already ->
        [yes] Régler mes parties en différé
       *[no] Toujours d’accord pour du différé
    }
button-not-always-up = Ne plus l’être
always-up =
    Qui appuie sur **Trouver un adversaire** sur ce serveur peut maintenant te défier, jusqu’à { $count ->
        [one] 1 partie
       *[other] { $count } parties
    } en différé à la fois. Tu pourras toujours refuser. Pour changer ce nombre, appuie sur un autre.
always-up-but-off = Mais tu refuses tous les défis. Accepte-les dans **Préférences**.
not-always-up = **Trouver un adversaire** ne te défiera plus sur ce serveur.
will-ping = Je te préviendrai quand quelqu’un cherchera une partie, une fois par heure au plus.
forget-question = Tes parties en cours seront abandonnées, et ton nom, ton identifiant, tes cotes et tes préférences effacés, **sur tous les serveurs et dans toutes les conversations**. Tes adversaires gardent leur propre bilan. C’est définitif.
forgotten-done = Tes données sont effacées. Les messages et les noms de fils déjà sur Discord restent tels quels. Si tu rejoues, tu repars de zéro.

## Bloquer un membre

button-blocked = Membres bloqués
button-block = Bloquer un membre
button-unblock = Débloquer { $name }
form-whom-to-block = Qui ?
form-whom-to-block-note = Cette personne n’en saura rien
blocked =
    { $count ->
        [0] Tu n’as bloqué personne.
       *[other] Tu as bloqué :
    }
blocked-line = - { $player }
blocked-note = -# Un membre bloqué ne peut ni te défier ni accepter tes défis ouverts, nulle part, et n’en sait rien. Les parties en cours continuent, et un tournoi peut encore vous apparier.

## Les absences

button-away = M’absenter
button-come-back = Me revoilà
away-question =
    🌴 **Combien de jours t’absentes-tu ?** Tes pendules en différé s’arrêtent sur tous les serveurs jusque-là, ou jusqu’à ton prochain coup.
    -# Avec { $count }, tu reviens le { $back_time }.
    -# Il te reste { $left } des { $most } jours de cette année. Si tu reviens plus tôt, tu gardes les jours entiers non utilisés.
away-used-up = Tu as utilisé les { $most } jours d’absence de cette année. Ton adversaire peut encore appuyer sur **Donner du temps** sous le plateau.
away-begun = 🌴 Tu t’absentes jusqu’au { $until_time }. Tes pendules en différé sont arrêtées, et tes adversaires voient jusqu’à quand. Un coup contre une personne y met fin, dans toutes tes parties.
away-too-late = Ton temps était déjà écoulé dans celles-ci, donc la victoire peut encore être réclamée :
away-runs-on = Ta pendule continue dans celles-ci, car d’autres attendent qu’elles finissent aujourd’hui :
away-ended = Bon retour ! Tes pendules en différé tournent. `/deblockle games` liste tes coups à jouer.
away-ended-by-move = Tu as joué, donc ton absence est finie, et **toutes tes pendules en différé tournent**. `/deblockle games` liste tes coups, et propose **M’absenter**.

## Les rappels

reminders =
    { $back ->
        [yes] 🌴 Bon retour, { $player } ! Tes pendules tournent, et
       *[no] ⏰ { $player },
    } { $count ->
        [one] cette partie attend
       *[other] { $count } parties attendent
    } ton coup :
button-start-dms = Recevoir les rappels en MP
button-stop-dms = Arrêter les MP
dm-test = C’est ici que je t’enverrai les rappels de Deblockle : ton tour, le temps qui manque, un défi, ou un tournoi sur le point de commencer.
dms-started = ✅ Je t’ai envoyé un MP d’essai. Les rappels arriveront là.
dms-stopped = Je ne t’enverrai plus de MP.
dm-your-move =
    { $short ->
        [yes] ⏰ **Le temps presse.**{ " " }
       *[no] { "" }
    }{ $count ->
        [one] C’est à toi de jouer :
       *[other] C’est à toi de jouer dans { $count } parties :
    }
dm-challenges =
    { $count ->
        [one] Tu as un défi :
       *[other] Tu as { $count } défis :
    }

## Admins

settings-title = ### Deblockle sur ce serveur
settings-everywhere = - Aucun salon n’est listé, donc une partie peut commencer dans tout salon
settings-channels = - Une partie peut commencer dans { $server_channels }
settings-threads =
    { $threads ->
        [yes] - Chaque partie a son propre fil
       *[no] - Les parties se jouent sur place, sans fil
    }
settings-language = - Langue : { $language }
settings-clock = - Pendule par défaut : { $clock }
settings-season = - Saison { $season }
button-channels-add =
    { $only ->
        [yes] Ne jouer qu’ici
       *[no] Jouer ici aussi
    }
button-channels-remove = Ne plus jouer ici
button-channels-everywhere = Jouer partout
button-threads =
    { $on ->
        [yes] Activer les fils
       *[no] Désactiver les fils
    }
button-language-and-clock = Langue et pendule
button-ask-new-season = Nouvelle saison
form-server-language-note = Des messages publics. Automatique suit le serveur, ou sinon les joueurs
form-default-clock = Pendule par défaut
settings-without-bot = -# Je ne suis pas membre de ce serveur : les nouvelles parties ne sont pas classées, et il n’y a ni fils, ni rappels, ni tournois. [Invite-moi](<{ $invite }>).
voided = La partie { $game_number }, { $gold } contre { $blue }, ne compte plus pour les cotes. Les parties suivantes restent comptées telles quelles.
voided-notice = Un admin a invalidé la partie { $number } : elle ne compte plus pour les cotes.
leaderboard-exported = Voici le classement de la saison { $season }.
called-off = La partie { $game_number } est annulée, sans résultat.
hidden =
    { $hidden ->
        [yes] { $player } ne figure plus au classement.
       *[no] { $player } peut de nouveau figurer au classement.
    }
season-question = Clore la saison { $season } ? Toutes les cotes repartent de 1500, et les parties en cours compteront pour la nouvelle saison. L’ancien classement reste consultable.
season-begun = La saison { $season } a commencé. `/deblockle classement saison:{ $last }` montre la précédente.

## Animations

caption-all-scored = { $winner } gagne
caption-resigned = { $winner } gagne par abandon
caption-timeout = { $winner } gagne au temps
caption-agreed = Nulle par accord
caption-both-stuck = Nulle : personne ne peut jouer
caption-repetition = Nulle : trois fois la position
caption-move-limit = Nulle : 100 coups sans marquer
caption-abandoned = Sans vainqueur
caption-called-off = Sans vainqueur
caption-unfinished = En cours

## Listes de noms

others = { $count } de plus
just-a-name = { $player }

## Aide et saisons

help =
    ### Deblockle
    Fais basculer et bondir tes cubes jusqu’à ton but avant ton adversaire. Pour défier quelqu’un, appuie ci-dessous ou tape `/deblockle challenge`.
link-privacy = Politique de confidentialité
link-support = Signaler un problème
link-install = Ajouter l’application pour avoir ses commandes
add-the-app = -# Pour avoir mes commandes, [ajoute l’application](<{ $install }>).
aside-you-play-here = -# Tu joues ici la [partie { $game_number }]({ $game }).
season-podium = ### La saison { $season } est finie
podium-line = { $medal } **{ $player }** · { $points }

## Refus : coups illisibles

unreadable-empty = Il n’y a pas de coup là-dedans.
unreadable-unknown-word = Je ne connais pas le mot « { $word } ».
unreadable-no-such-square = La case { $word } n’existe pas. Les cases vont de a1 à g7.
unreadable-block-first = Un coup commence par la case de ton bloc, pas par « { $word } ».
unreadable-out-of-order = « { $word } » n’est pas à sa place. Dis les choses dans l’ordre : le bloc, la bascule, la face, puis le bond.
move-example = Écris le bloc, la bascule, puis le bond, comme `b2 haut curseur droite`, ou appuie sur un bouton sous le plateau.

## Refus : coups contraires aux règles

illegal-game-over = La partie est finie.
illegal-no-block = Il n’y a pas de bloc en { $square }.
illegal-opponents-block = Le bloc en { $square } est à ton adversaire.
illegal-block-stuck = Le bloc en { $block } n’a aucun coup légal.
illegal-tip-not-straight = Un bloc bascule d’une case en haut, en bas, à gauche ou à droite, jamais plus loin ni en diagonale.
illegal-tip-off-board = Basculer { $block } { $tip } le ferait sortir du plateau.
illegal-tip-ends-elsewhere = Basculer { $block } { $tip } l’amène en { $square }, pas sur la case que tu donnes.
illegal-tip-blocked = { $block } ne peut pas basculer { $tip } : il y a un bloc en { $square }.
illegal-star-away-from-goal = Basculer { $block } { $tip } donne l’Étoile, qui ne peut arriver sur le dessus que sur ton but.
illegal-goal-without-star = Basculer { $block } { $tip } donne { $face_the }, or seule l’Étoile peut arriver sur le dessus sur ton but.
illegal-opponents-goal = { $square } est le but adverse : tes blocs ne peuvent pas y basculer.
illegal-wrong-face = Basculer { $block } { $tip } donne { $face_the }, pas { $named_the }.
illegal-face-not-on-an-edge = Aucune bascule de { $block } ne donne { $named_the } : cette face est dessus ou dessous.
illegal-no-hop = Basculer { $block } { $tip } donne { $face_the }, mais le bloc n’aurait nulle part où bondir, et il doit bondir.
illegal-wrong-hop =
    Basculer { $block } { $tip } donne { $face_the } : { $face_key ->
        [cross] un seul pas en haut, en bas, à gauche ou à droite.
        [x] un seul pas en diagonale, comme haut-gauche.
        [slider] une glissade dans un seul sens : haut, bas, gauche ou droite.
        [hoops] exactement trois pas, chacun en haut, en bas, à gauche ou à droite.
       *[other] il n’y a pas de bond.
    }
illegal-hop-off-board = Si tu bascules { $block } { $tip }, ce bond sortirait du plateau.
illegal-hop-blocked = Si tu bascules { $block } { $tip }, le bloc en { $square } barre la route.
illegal-ends-on-star = Ce bond finirait en { $square }, et aucun bloc ne s’arrête sur une étoile.
illegal-hop-ends-elsewhere = Dans cette direction, le bond finit en { $square }, pas sur la case que tu donnes.
illegal-broken-path = Ces cases ne forment pas un chemin vers { $square } : donne toutes les cases du bond, ou seulement la dernière.
illegal-slide-runs-on = Le Curseur ne peut pas s’arrêter en { $square } : il glisse jusqu’à un bloc ou au bord.
illegal-hop-out-of-reach = Basculer { $block } { $tip } donne { $face_the } : { $square } est hors de portée.
illegal-out-of-reach = Aucun coup n’amène { $block } en { $square }.
illegal-touching = Cette partie se joue sans contact, et { $square } est à côté d’un bloc adverse.

ambiguous = Cela peut désigner plusieurs coups.
instead-blocks = Tu peux jouer { $blocks }.
instead-tips = { $block } peut basculer { $tips }.
instead-hops =
    { $face_key ->
        [stop] Le bloc reste en { $squares } : `{ $example }`.
        [star] Le bloc marque en { $squares } : `{ $example }`.
        [slider] Le bloc peut glisser en { $squares }.
       *[other] Le bloc peut bondir en { $squares }.
    }

## Refus : départs

start-shape = Je ne sais pas lire « { $text } » comme un départ. Il faut les blocs de l’Or, une barre oblique, puis ceux du Bleu, avec des virgules entre les blocs.
start-bad-block = « { $text } » n’est pas un bloc. Écris sa case, puis une lettre pour sa face du dessus et une pour sa face vers la rangée 7.
start-no-such-square = La case « { $text } » n’existe pas. Les cases vont de a1 à g7.
start-bad-faces = Aucun cube ne ressemble à { $text } : ses deux faces doivent être voisines, ni identiques ni opposées.
start-on-star-square = { $text } est une étoile, et aucun bloc ne peut y commencer.
start-square-used-twice = Ce départ met deux blocs en { $text }.
start-too-many-blocks = Un camp a quatre blocs au plus.
start-no-blocks = Il faut au moins un bloc par camp.
start-bad-turn = Après les blocs, une position dit qui joue : gold ou blue.
start-unknown-word = Je ne sais pas ce que « { $text } » veut dire dans un départ.
start-opponents-touch = Sans contact, { $text } ne peut pas commencer à côté d’un bloc adverse.
start-nobody-can-move = Personne ne pourrait jouer depuis ce départ.
start-example = Un départ, ce sont des cases seules, comme `a1,b1/f7,g7`, ou une position entière, comme `b2CH/e7CL gold`.
position-key = b2CH est un bloc en b2, avec C dessus et H vers la rangée 7. Les lettres sont C Croix, X X, L Curseur, H Cerceaux, S Étoile et T Stop.

## Refus : tout le reste

refusal-challenged-self = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou joue avec `/deblockle computer`.
refusal-challenged-bot = Les autres bots ne peuvent pas accepter de défi. Choisis un membre, ou joue contre moi avec `/deblockle computer`.
refusal-already-challenged = [Ton défi]({ $waiting }) à { $opponent } attend toujours sa réponse. Pour proposer une autre partie, annule-le d’abord.
refusal-already-open = [Ton défi ouvert]({ $waiting }) attend toujours ici. Annule-le pour en lancer un autre.
refusal-challenged-by-them = { $opponent } t’a déjà lancé un défi, à d’autres conditions. [Réponds-y]({ $waiting }) d’abord.
refusal-rematch-begun = La revanche a commencé : vous jouez déjà la [partie { $game_number }]({ $game }).
refusal-game-starting = Ta partie contre l’ordinateur commence. Son plateau arrive dans un instant.
refusal-just-begun = Tu viens de commencer la [partie { $game_number }]({ $game }) avec ces réglages.
refusal-just-paired = Tu viens de trouver une partie : la [partie { $game_number }]({ $game }).
refusal-you-play-here = Tu joues déjà la [partie { $game_number }]({ $game }) ici. Termine-la d’abord, ou va dans un autre salon ou fil.
refusal-they-play-here = { $player } joue déjà la [partie { $game_number }]({ $game }) ici. Attends sa fin, ou va dans un autre salon ou fil.
refusal-start-and-blocks = Ce départ t’en donne { $gold } et { $blue } à ton adversaire, ce qui contredit les options de blocs. Retire `blocs` et `blocs_adverses`.
refusal-start-and-setup = Ce départ donne déjà toutes les faces, donc `mise_en_place: { $setup }` n’a rien à faire. Retire l’un des deux, ou donne des cases seules.
refusal-start-and-first = Ce départ dit que le { $side } commence, et tu joues l’Or. Retire `premier`, ou change le départ.
refusal-start-and-touching = Ce départ dit no-touch, mais `sans_contact` est désactivé. Retire l’un des deux.
refusal-lopsided-mirror = Un miroir demande autant de blocs par camp, sur des cases qui se correspondent quand on retourne le plateau. Choisis la mise en place au hasard pour cette partie.
refusal-not-your-challenge = Ce défi s’adresse à { $opponent }. Lance le tien avec `/deblockle challenge`.
refusal-own-challenge = C’est ton propre défi. Attends une réponse, ou appuie sur Annuler.
refusal-not-challenger = Il n’y a que { $challenger } qui puisse annuler ce défi.
refusal-open-to-all = Ce défi est ouvert à tous, inutile donc de le refuser.
refusal-challenge-closed =
    Ce défi { $state ->
        [accepted] a déjà été accepté
        [declined] a été refusé
        [cancelled] a été annulé
        [withdrawn] est caduc
        [void] est caduc
        [matched] est clos, car une partie a été trouvée
       *[expired] a expiré
    }. Lances-en un autre avec `/deblockle challenge`.
refusal-challenge-accepted = Ce défi a déjà été accepté : voir la [partie { $game_number }]({ $game }).
refusal-challenger-left = { $challenger } a quitté ce serveur, donc il n’y a pas de partie. Proposes-en une à tous avec `/deblockle open`.
refusal-no-game = Tu n’as aucune partie en cours ici. Lances-en une avec `/deblockle challenge`, `/deblockle open` ou `/deblockle computer`.
refusal-challenge-waiting = Tu n’as pas encore de partie, mais { $challenger } t’a lancé un défi. [Accepte-le]({ $challenge }) pour commencer.
refusal-games-elsewhere = D’ici, je ne sais pas de quelle partie il s’agit. Va à son plateau, et utilise ses boutons ou réessaie là-bas :
refusal-several-games = Plusieurs parties sont en cours ici. Suis un lien, ou donne son numéro dans l’option `partie` :
refusal-nothing-to-show = Il n’y a aucune partie à montrer ici. Lances-en une avec `/deblockle challenge` ou `/deblockle open`.
refusal-not-your-game = Tu ne joues pas dans la [partie { $game_number }]({ $game }). Lance la tienne avec `/deblockle challenge`.
refusal-not-your-turn = Ce n’est pas ton tour : c’est à { $player } de jouer dans la [partie { $game_number }]({ $game }).
refusal-game-over = Cette partie est finie : voir [la fin de la partie { $game_number }]({ $game }). Lances-en une autre avec `/deblockle challenge`.
refusal-already-played = Ton coup a déjà été joué. Regarde [le nouveau plateau]({ $game }) avant de rejouer.
refusal-old-board = Cela vient d’un ancien plateau. Va au [plateau actuel]({ $game }).
refusal-still-placing = Les blocs ne sont pas encore tous placés. Utilise les boutons sous [le plateau]({ $game }).
refusal-no-start-yet = Les blocs de la partie { $game_number } ne sont pas tous placés, donc elle n’a pas encore de départ à écrire.
refusal-no-such-game = Il n’y a pas de partie { $number } visible d’ici. `/deblockle games` et `/deblockle history` listent les tiennes.
refusal-nothing-to-take-back = Tu n’as pas encore joué dans la [partie { $game_number }]({ $game }), donc il n’y a rien à reprendre.
refusal-already-offered = Tu l’as déjà demandé. Tu pourras redemander après le prochain coup de la [partie { $game_number }]({ $game }).
refusal-offer-stands = Tu l’as déjà demandé, et { $opponent } peut encore répondre dans la [partie { $game_number }]({ $game }).
refusal-too-late-to-offer =
    La [partie { $game_number }]({ $game }) est finie, donc { $kind ->
        [draw] il est trop tard pour la nulle
       *[takeback] ses coups ne peuvent plus être repris
    }. Appuie sur Revanche pour rejouer.
refusal-own-offer = Il n’y a que { $opponent } qui puisse répondre. En attendant, la [partie { $game_number }]({ $game }) continue.
refusal-offer-void = Cette offre ne tient plus. Va au [plateau actuel]({ $game }).
refusal-nothing-to-claim = Il n’y a rien à réclamer : la partie a continué. Va au [plateau actuel]({ $game }).
refusal-you-are-late = C’est ton propre temps qui est écoulé. Ton coup compte encore si tu [le joues]({ $game }) avant que ton adversaire réclame la victoire.
refusal-too-late = Ton temps était déjà écoulé dans la [partie { $game_number }]({ $game }).
refusal-own-time = C’est à { $opponent } de te donner du temps. C’est toujours à toi dans la [partie { $game_number }]({ $game }).
refusal-time-enough = { $opponent } a déjà beaucoup de temps dans la [partie { $game_number }]({ $game }). On ne peut pas dépasser trois fois la pendule.
refusal-opponent-cannot-see = La partie { $game_number } a perdu son salon, mais { $opponent } ne voit pas celui-ci. Utilise `/deblockle board` dans un salon que vous voyez tous les deux.
refusal-cannot-post-here = Ta partie a perdu son salon, mais dans celui-ci il me manque : { $missing }. Utilise `/deblockle board` dans un autre.
refusal-takes-no-challenges = { $opponent } n’est pas disponible pour une partie. Proposes-en une à tous avec `/deblockle open`.
refusal-not-in-this-channel = Sur ce serveur, Deblockle se joue dans { $server_channels }.
refusal-opponent-gone = Cette personne n’est pas sur ce serveur, ou ne joue plus. Propose une partie à tous avec `/deblockle open`.
refusal-you-play-enough = Tu as { $most } parties en cours ici, et c’est la limite. Termines-en une d’abord : `/deblockle games` les liste.
refusal-they-play-enough = { $player } a { $most } parties en cours ici, et c’est la limite. Réessaie quand l’une sera finie.
refusal-too-many-waiting = Tu as { $most } défis en attente, et c’est la limite. Attends une réponse, ou annule [le plus ancien]({ $waiting }).
refusal-too-many-a-minute = Cela fait plus de { $most } défis en une minute. Attends une minute, puis réessaie.
refusal-declined-lately = { $opponent } vient de refuser ton défi. Tu pourras redemander { $again_at }.
refusal-too-long = Cela dépasse { $most } caractères. Un coup s’écrit par exemple `b2 haut curseur droite`, et un départ `a1,b1/f7,g7`.
refusal-not-an-admin = Il faut pour cela la permission Gérer le serveur. Demande à un admin de ce serveur.
refusal-computer-plays-on = L’ordinateur joue toujours jusqu’au bout. Tu peux reprendre un coup, ou abandonner sans toucher à ta cote.
refusal-near-a-game = C’est trop proche d’une position d’une de tes parties en cours, donc l’ordinateur ne la joue pas et ne la commente pas. Analyse cette partie une fois finie.
refusal-no-takebacks = On ne reprend pas ses coups dans un tournoi.
refusal-nothing-to-void =
    La partie { $game_number } { $running ->
        [yes] est encore en cours. Pour la finir sans résultat, utilise `/deblockle-admin call-off`.
       *[no] ne compte pas pour les cotes, donc il n’y a rien à invalider.
    }
refusal-too-many-channels = La liste contient { $most } salons au plus. Retires-en un, ou autorise le jeu partout.
refusal-too-late-to-call-off = La [partie { $game_number }]({ $game }) est déjà finie, donc il n’y a rien à annuler.
refusal-season-over = Cette saison est déjà close. Nous sommes en saison { $season }.
refusal-no-such-season = Cette saison n’existe pas : ce serveur en est à la saison { $season }.
refusal-already-away = Tu t’absentes déjà jusqu’au { $until_time }. Pour changer cela, appuie d’abord sur **Me revoilà** dans `/deblockle games`.
refusal-too-long-away = Cela dépasse les jours qui te restent cette année ({ $days }). Appuie sur **M’absenter** dans `/deblockle games` pour rechoisir.
refusal-blocked-self = Tu ne peux pas te bloquer toi-même. Choisis quelqu’un d’autre.
refusal-you-blocked = Tu as bloqué { $opponent }. Pour jouer ensemble, lève d’abord ce blocage dans `/deblockle preferences`.
refusal-too-many-blocked = Tu as bloqué { $most } membres, et c’est la limite. Débloques-en un, ou refuse tous les défis dans `/deblockle preferences`.
refusal-dms-shut = Discord ne m’a pas laissé t’écrire, donc les rappels en MP restent désactivés. Sur un serveur que nous avons en commun, touche son nom, autorise les **messages privés** dans ses paramètres de confidentialité, puis appuie de nouveau sur le bouton.
refusal-unknown-control = Ce bouton ou ce menu ne fonctionne plus. `/deblockle board` affiche ta partie.
refusal-partly-forgotten = Je n’ai pas pu joindre ma base de données, donc l’effacement est peut-être incomplet. Appuie de nouveau sur le bouton dans un moment.
refusal-needs-the-bot = Il faut pour cela un serveur dont je suis membre. [Invite-moi](<{ $invite }>). Les parties, les leçons et les problèmes fonctionnent aussi ici.
refusal-forced-private = Discord ne montrerait cette partie qu’à toi, car il te manque ici Utiliser des applications externes ou Envoyer des messages. Joue en message privé, ou demande à un admin de [m’inviter](<{ $invite }>).
refusal-nobody-else-here = Personne d’autre ne voit cette conversation. Essaie `/deblockle computer`, ou défie quelqu’un sur un serveur où je suis. Avec mon application ajoutée à ton compte, toute conversation convient.
game-link = - [Partie { $game_number }]({ $game }) : { $gold } contre { $blue }
and-more = …et { $count } de plus.

discord-failed = Discord ne m’a pas répondu à l’instant. Réessaie dans un moment.
uploads-limited = Discord n’accepte pas de fichiers sur ce serveur pour le moment. Réessaie plus tard.
busy = Je suis débordé pour l’instant, et rien n’a été modifié. Réessaie dans un moment.
not-saved = Cela n’a **pas** été enregistré, car ma base de données est occupée ou inaccessible pour l’instant. Rien n’a changé : réessaie dans un moment.
maybe-saved = Ma base de données a flanché, donc cela n’a peut-être pas été enregistré. Vérifie avant de réessayer : pour une partie, `/deblockle board` montre où elle en est.
answer-lost = C’est fait, mais Discord n’a pas pris ma réponse. Inutile de recommencer.
one-moment = ⏳ Cela me prend plus de temps que d’habitude. Un instant…
damaged = Une donnée que j’ai enregistrée est abîmée. Tu n’y es pour rien. Donne la référence `{ $reference }` à la personne qui héberge ce bot.
apology = Désolé, quelque chose a échoué de mon côté. Réessaie. Si cela se répète, donne la référence `{ $reference }` à la personne qui héberge ce bot.

## `deblockle replay`

record-no-start = Il n’y a pas de ligne Start. Un fichier de partie en a besoin, par exemple : Start: b2CH/e7CL gold
record-repeated-heading = C’est une deuxième ligne { $detail }. Un fichier contient une seule partie.
record-variant-mismatch = La ligne Variants dit no-touch, mais pas le départ. Ajoute no-touch après le départ.
record-wrong-number = Le coup { $detail } était attendu ici. Une ligne est-elle absente ou en double ?
record-move-after-end = La partie était déjà finie : { $detail }.
record-bad-result = « { $detail } » n’est pas un résultat. Écris par exemple : gold wins (resigned), draw (agreed), unfinished.
record-wrong-result = Ce n’est pas le résultat que donnent les coups, qui est : { $detail }.
