## Commandes

command-deblockle-tournament = Tournois et ligues de Deblockle
    .name = deblockle-tournoi
command-deblockle-tournament-create = Ouvrir un tournoi aux inscriptions
    .name = créer
command-deblockle-tournament-start = Lancer ton tournoi maintenant
    .name = lancer
command-deblockle-tournament-standings = Voir le classement d’un tournoi
    .name = classement
command-deblockle-tournament-withdraw = Quitter un tournoi : tu perds ses parties en cours et à venir
    .name = quitter
command-deblockle-tournament-export = Obtenir le classement et les parties d’un tournoi en tableurs
    .name = exporter
command-deblockle-tournament-remove = Retirer quelqu’un de ton tournoi
    .name = retirer
command-deblockle-tournament-result = Fixer ou corriger un résultat de ton tournoi ; les cotes ne changent pas
    .name = résultat
command-deblockle-tournament-cancel = Annuler ton tournoi
    .name = annuler
option-tournament = Son nom ou son numéro (par défaut : le tien dans ce salon, en cours d’abord)
    .name = tournoi
option-name = Son nom
    .name = nom
option-format = La façon d’apparier les joueurs
    .name = format
option-rounds = Pour un système suisse (par défaut : assez pour départager)
    .name = rondes
option-minutes = La durée d’une arène (par défaut : 60)
    .name = minutes
option-starts = Par exemple vendredi 19h30, demain 20h ou 90m (par défaut : quand tu le lances)
    .name = début
option-weekly = Ouvrir celui de la semaine suivante à la fin de celui-ci (par défaut : non)
    .name = hebdomadaire
option-winner = Qui marque le point : Or est nommé en premier dans un appariement
    .name = vainqueur
option-round = La ronde de l’appariement de ce membre (par défaut : sa dernière partie)
    .name = ronde
option-deblockle-tournament-result-game = Le numéro de la partie
    .name = partie
option-deblockle-tournament-result-member = L’un des joueurs, si tu ne donnes pas de partie
    .name = membre
option-deblockle-tournament-create-clock = Minutes chacun + secondes par coup (par défaut : 10+10), ou temps par coup
    .name = pendule
option-deblockle-tournament-create-blocks = Le nombre de blocs par camp (par défaut : 4)
    .name = blocs
option-deblockle-tournament-create-setup = La mise en place des blocs (par défaut : en miroir)
    .name = mise_en_place
choice-arena = Arène
choice-swiss = Système suisse
choice-round-robin = Toutes rondes
choice-knockout = Élimination directe
choice-gold = Or
choice-blue = Bleu
choice-draw = nulle
choice-neither = personne
command-deblockle-admin-time-zone = Choisir le fuseau horaire des jours et des heures des tournois
    .name = fuseau-horaire
option-zone = Une grande ville de ce fuseau, comme Paris ou New York
    .name = ville
settings-zone =
    - Fuseau horaire : { $known ->
        [yes] { $zone }
       *[no] aucun, il est donc demandé à qui organise
    }
button-time-zone = Fuseau horaire

## Boutons

button-tournaments = Tournois
button-join = S’inscrire
button-leave = Quitter
button-start = Lancer
button-pause = Pause
button-im-back = Je reviens
button-withdraw = Me retirer
button-standings = Classement
button-pairings = Appariements
button-cancel-tournament = Annuler le tournoi
button-keep-it = Le garder
button-new-tournament = Nouveau tournoi
button-im-here = Je suis là
button-sit-out = Faire une pause
button-remind-me = Rappel chaque semaine
button-stop-reminding = Arrêter les rappels
button-series = Toutes les semaines
button-tie-breaks = Départage
button-manage = Gérer
button-start-now = Lancer maintenant
button-change-time = Changer l’heure
button-change-details = Nom et formule
button-change-rules = Durée et règles
button-require-check-in = Exiger le pointage
button-drop-check-in = Sans pointage
button-results = Corriger un résultat
button-hold = Suspendre la suite
button-release = Reprendre
button-players = Joueurs
button-co-organisers = Co-organisateurs
button-skip-or-cancel = Sauter une semaine ou annuler
button-skip-week = Sauter cette semaine
button-end-series = Arrêter la série
button-cancel-it = L’annuler
button-change-it = Modifier
button-another-city = Autre ville
button-local-time = { DATETIME($time, dateStyle: "full", timeStyle: "short") }
button-from-now = À partir de maintenant
button-after-old-start = Plus tard que prévu
button-remove = Retirer
button-disqualify = Disqualifier
button-award-games = { $mark } Donner ses parties aux adversaires
button-bar = { $mark } Exclure des semaines suivantes
button-void-ratings = { $mark } Annuler l’effet de ses parties sur les cotes
button-add-co-organiser = Ajouter quelqu’un
button-drop-co-organiser = Retirer { $name }
button-lift-bar = Réadmettre { $name }
button-pairing =
    { $round ->
        [0] { "" }
       *[other] R{ $round } :{ " " }
    }{ $pairing }{ $game ->
        [none] { "" }
       *[other] { " " }(partie { $game })
    }
button-result =
    { $winner ->
        [gold] { $gold } gagne
        [blue] { $blue } gagne
        [draw] Nulle
       *[neither] Les deux perdent
    }

## Formulaires

form-new = Nouveau tournoi
form-move = Changer l’heure
form-name = Nom
form-when = Quand
form-when-in = Quand (heure de { $city })
form-when-note =
    Par exemple vendredi 19h30, demain 20h ou 90m{ $optional ->
        [yes] . Laisse vide pour le lancer à la main
       *[no] { "" }
    }
form-which-weeks = Pour quelles semaines ?
form-this-week = Cette semaine seulement
form-every-week = Toutes les semaines désormais
form-format = Formule
form-format-swiss = Système suisse : quelques rondes, à score égal
form-format-arena = Arène : jouer autant que possible
form-format-round-robin = Toutes rondes : tout le monde se rencontre
form-format-knockout = Élimination directe : une défaite élimine
form-clock-note = 10+10, c’est 10 minutes par camp, plus 10 secondes par coup
form-clock-choice =
    { $clock }{ $whole ->
        [yes] { "" }
       *[no] { " " }par coup
    }
form-repeat = Répétition
form-once = Une seule fois
form-weekly = Chaque semaine
form-zone = Ton fuseau horaire
form-city = Une grande ville de ton fuseau
form-city-note = Avec son nom anglais, comme Brussels, Montreal ou Algiers
form-length-swiss = Rondes
form-length-swiss-note = De 1 à 20. Laisse vide pour en avoir assez pour départager
form-length-arena = Minutes
form-length-arena-note = De 5 à 720
form-blocks = Blocs par camp
form-own-start-note = Changer ceci ou la mise en place remplace ton propre départ
form-no-touch = Jouer la variante sans contact
form-rated = Parties classées
form-no = Non
form-yes = Oui
form-co-organiser = Qui ?
form-co-organiser-note = Cette personne pourra tout faire comme toi, sauf en ajouter d’autres

## Messages

tournament-title = ### 🏟️ { $tournament_name }
format-league = Ligue
tournament-rounds =
    { $sure ->
        [yes] { "" }
       *[no] jusqu’à{ " " }
    }{ $count ->
        [one] 1 ronde
       *[other] { $count } rondes
    }
tournament-minutes = { $count } minutes
tournament-start = depuis `{ $start }`, où l’Or commence, à { $gold_blocks } contre { $blue_blocks } blocs
tournament-weekly = chaque semaine
tournament-saved = **{ $tournament_name }** est ouvert aux inscriptions. Pour y jouer toi aussi, appuie sur **S’inscrire** sur sa fiche.
tournament-open = Il commence quand { $organiser }, ou un admin, le lance.
tournament-soon =
    ⏰ **{ $tournament_name }** ([détails]({ $tournament })) commence { $starts_at }.{ $required ->
        [yes] { " " }**Appuie sur Je suis là avant le début**, ou il commencera sans toi.
       *[no] { "" }
    }
tournament-soon-dm =
    ⏰ **{ $tournament_name }** commence { $starts_at }.{ $required ->
        [yes] { " " }**Va sur [sa fiche]({ $tournament }) et appuie sur Je suis là**, ou il commencera sans toi.
       *[no] { " " }[Voir sa fiche]({ $tournament }).
    }
tournament-starts = Il commence { $start_time }.
tournament-entrants =
    { $count ->
        [0] Pas encore d’inscription.
       *[other] Inscriptions ({ $count }) : { $names }
    }
tournament-round =
    { "**" }Ronde { $round }{ $rounds ->
        [0] { "" }
       *[other] { " " }sur { $rounds }
    }**
tournament-under-way = **En cours**
tournament-ends =
    { $past ->
        [yes] Le temps est écoulé. Les dernières parties comptent encore.
       *[no] Il se termine { $ends_at }.
    }
tournament-finished =
    { "**" }C’est fini !**{ $why ->
        [players] { " " }Il s’arrête plus tôt, car il reste moins de deux joueurs à apparier.
        [swiss] { " " }Il s’arrête plus tôt : aucune ronde de plus n’était possible sans seconde rencontre ni seconde exemption.
       *[none] { "" }
    }
tournament-cancelled =
    { $why ->
        [none] Il a été annulé.
        [skipped] Il n’a pas lieu cette semaine, et revient la suivante.
        [players] Il n’aura pas lieu : moins de deux inscriptions.
        [check-in] Il n’aura pas lieu : moins de deux personnes ont pointé.
       *[other] Il n’aura pas lieu : personne ne l’a lancé en 30 jours.
    }
round-begins =
    🏟️ { $round ->
        [0] { "" }**{ $tournament_name }** ([détails]({ $tournament })) a commencé !
       *[other] La ronde { $round } de **{ $tournament_name }** ([détails]({ $tournament })) a commencé.
    }
player-paused =
    { $player } n’a pas joué de premier coup, et reste en pause dans **{ $tournament_name }** ([détails]({ $tournament })) jusqu’à un appui sur **Je reviens**.{ $forfeits ->
        [yes] { " " }Chaque ronde qui commence d’ici là est un forfait.
       *[no] { "" }
    }
for-ratings-alone = La partie de la personne qui organise ne compte plus pour **{ $tournament_name }** ([détails]({ $tournament })), mais elle est classée : **continuez à jouer**.
tournament-game =
    -# 🏟️ { $tournament_name }{ $stage ->
        [ended] . Si tu as une autre partie, elle commencera automatiquement.
        [replayed] . Une nulle est rejouée deux fois au plus, puis la meilleure tête de série passe.
       *[begun] { "" }
    }
player-removed = { $player } ne fait plus partie de **{ $tournament_name }** ([détails]({ $tournament })), sur décision de l’organisation.
result-set = Un résultat de la ronde { $round } de **{ $tournament_name }** ([détails]({ $tournament })) a été fixé à la main :
announced = C’est fait, et annoncé dans le salon de **{ $tournament_name }** ([détails]({ $tournament })).
tournament-joined =
    { $here ->
        [yes] Ta présence à **{ $tournament_name }** est notée.
       *[no] Tu participes à **{ $tournament_name }**.
    }
tournament-back =
    { $ahead ->
        [yes] Tu joues dans **{ $tournament_name }**, et auras un adversaire pour la prochaine partie.
       *[no] Tu participes à **{ $tournament_name }**, mais aucune autre partie n’est prévue pour toi.
    }
tournament-paused =
    Tu n’auras pas de nouvelle partie dans **{ $tournament_name }** avant d’appuyer sur **Je reviens**.{ $format ->
        [swiss] { " " }Une ronde passée ne rapporte rien, et il s’arrête plus tôt s’il reste trop peu de monde.
       *[other] { "" }
    } Une partie commencée continue.
tournament-left = Tu as quitté **{ $tournament_name }**.
withdraw-question = Te retirer de **{ $tournament_name }** ? Tu abandonnes ses parties en cours, perds les autres par forfait, et ne pourras pas revenir.
tournament-started = **{ $tournament_name }** commence.
cancel-question =
    { $weekly ->
        [yes] Sauter **{ $tournament_name }** cette semaine, ou l’arrêter pour de bon ?
       *[no] Annuler **{ $tournament_name }** ?
    }{ $begun ->
        [yes] { " " }Personne n’aura de trophée. Ses parties en cours sont annulées mais, sauf si tu es admin, la tienne continue si elle est classée.
       *[no] { "" }
    }
tournament-is-cancelled =
    { $skipped ->
        [yes] **{ $tournament_name }** n’a pas lieu cette semaine. Celui de la suivante est ouvert.
       *[no] **{ $tournament_name }** est annulé.
    }
tournament-exported = Voici le classement et les parties de **{ $tournament_name }**.
tournament-line = - 🏟️ **{ $tournament_name }** ([détails]({ $tournament })) · { $phase }
tournament-phase =
    { $phase ->
        [open] inscriptions ouvertes
        [running] en cours
        [finished] terminé
       *[cancelled] annulé
    }
tournaments-how = Tout le monde peut ouvrir un tournoi dans ce salon.
which-zone =
    Quelle ville a la même heure que toi ? Je ne le demanderai qu’une fois.
    -# Un admin peut le fixer pour tout le monde avec `/deblockle-admin time-zone`.
which-start = Que veux-tu dire par « { $typed } » ?
times-are-in = -# À l’heure de { $city }.
which-tournament = De quel tournoi s’agit-il ?
which-player =
    { $count ->
        [0] Pas encore d’inscription.
       *[other] Qui veux-tu retirer ou disqualifier ?
    }
which-result =
    { $count ->
        [0] Aucune partie n’a encore commencé.
       *[other] Quel résultat veux-tu fixer ? Les plus récents sont en premier.
    }
which-of-their-games = De quelle partie de { $player } s’agit-il ? Une partie encore en cours sera annulée.
result-question =
    Quel est le résultat ? Les cotes ne changent pas.{ $running ->
        [yes] { " " }Cette partie est encore en cours, et sera annulée.
       *[no] { "" }
    }
player-title =
    ### { $player }{ $disqualified ->
        [yes] { " " }(disqualification)
       *[no] { "" }
    }
about-disqualifying =
    { "**" }Disqualifier** lui retire sa place et tout trophée, sans retour possible.{ $penalties ->
        [yes] { " " }Coche d’abord ce qui doit s’y ajouter.
       *[no] { "" }
    }
about-removing = { "**" }Retirer** met seulement fin à son tournoi : le reste est perdu par forfait, et ses résultats demeurent, mais sans place sur le podium.
organised-by = Organisé par { $names }.
barred-are = Exclusions de la série : { $names }.
stepped-down = Tu ne fais plus partie de l’organisation.
tournament-today = 📅 **{ $tournament_name }** ([détails]({ $tournament })) a lieu { $start_time }. Tu viens jouer ?
tournament-changed = ✏️ **{ $tournament_name }** ([détails]({ $tournament })) a changé. Ton inscription tient toujours, et le voici :
check-in-required =
    { $now ->
        [yes] Le pointage est ouvert : appuie sur **Je suis là** pour jouer.
       *[no] Pour jouer, appuie sur **Je suis là** dans les cinq minutes avant ce début.
    }
check-in-later = Dans les cinq minutes avant le début, tu devras appuyer sur **Je suis là**, sur sa fiche ou sur le rappel.
check-in-begun = Le pointage de **{ $tournament_name }** est ouvert, et il commence { $starts_at }.
early-question = **{ $tournament_name }** est prévu { $start_time }. Le lancer dès maintenant ? Tout le monde n’est peut-être pas là.
entrant-name =
    { $player }{ $here ->
        [yes] { " " }✅
       *[no] { "" }
    }
tournament-is-held = ⏸️ La ronde suivante attend l’organisation, une semaine au plus.
round-held = ⏸️ L’organisation suspend la ronde suivante de **{ $tournament_name }** ([détails]({ $tournament })). Les parties commencées continuent.
series-ends = La série hebdomadaire s’arrête ici.
series-followed =
    { $follows ->
        [yes] Tu auras un rappel chaque semaine, le jour de **{ $tournament_name }**, sauf si ton inscription est déjà faite.
       *[no] Tu n’auras plus de rappel pour **{ $tournament_name }**.
    }
player-disqualified = L’organisation a disqualifié { $player } de **{ $tournament_name }** ([détails]({ $tournament })).
penalty-award-games = Ses parties sont données à ses adversaires.
penalty-bar = L’exclusion vaut pour les semaines suivantes.
penalty-void-ratings = Ses parties ne comptent plus pour les cotes.
result-was = C’était { $old }.
from-round = Tu joues à partir de la ronde { $round }.
games-start-by-themselves =
    Tes parties commenceront toutes seules.{ $live ->
        [yes] { " " }Joue le premier coup de chacune dans les 3 minutes.
       *[no] { "" }
    }
your-game-is-on = Tu as une partie en cours dans **{ $tournament_name }** :
tournament-line-with-start = { $line } · { $start_time }

## Classement et appariements

more-trophies = …et { $count } de plus sur le podium
tournament-standing =
    { "**" }{ $rank }.** { $player }{ $status ->
        [paused] { " " }(en pause)
        [removed] { " " }(exclusion)
        [out] { " " }(retrait)
       *[active] { "" }
    } · { $record }
tie-breaks-arena = Une victoire vaut 1 point et une nulle ½. À égalité de points, qui a joué le moins de parties passe devant.
tie-breaks-swiss =
    Une victoire ou une exemption vaut 1 point, et une nulle ½. À égalité, qui a eu les adversaires les plus forts passe devant :
    Le **Buchholz** additionne les points de tes adversaires.
    Le **Sonneborn-Berger** additionne ceux des adversaires battus, et la moitié en cas de nulle.
    { $old ->
        [yes] -# Une exemption compte comme un adversaire ayant tes points.
       *[no] -# Comme à la FIDE, une ronde non jouée compte comme un adversaire ayant tes points, sans dépasser ceux de l’adversaire prévu pour un forfait, ni la moitié des rondes pour une exemption ou une absence. Après un retrait, les rondes restantes comptent comme nulles.
    }
tie-breaks-round-robin = Une victoire vaut 1 point et une nulle ½. À égalité, le **Sonneborn-Berger** décide : il additionne les points des adversaires battus, et la moitié en cas de nulle. Ensuite, c’est la confrontation directe.
tie-breaks-knockout = Le classement suit le tour atteint. Une nulle est rejouée deux fois au plus, puis la meilleure cote de départ passe.
alt-tournament =
    { $format ->
        [knockout] Le tableau du tournoi
       *[other] La grille des résultats du tournoi
    }. Le classement dit la même chose en mots.
pairings-title = **Parties**
pairing = { $gold } { $score } { $blue }
pairing-with-game = - [Partie { $number }]({ $link }) : { $pairing }
pairing-bye =
    { $player } a une exemption : { $points ->
        [0] passage direct au tour suivant
       *[other] pas de partie, et un point offert
    }
no-pairings = Aucune partie n’est en cours pour l’instant.
knockout-record =
    { $out ->
        [yes] élimination au tour { $round }
       *[no]
            { $over ->
                [yes] sans défaite
               *[no] toujours en lice
            }
    }
points =
    { $figure } { $halves ->
        [0] point
        [1] point
        [2] point
        [3] point
       *[other] points
    }
tally-won =
    { $count ->
        [one] 1 gagnée
       *[other] { $count } gagnées
    }
tally-drawn =
    { $count ->
        [one] 1 nulle
       *[other] { $count } nulles
    }
tally-lost =
    { $count ->
        [one] 1 perdue
       *[other] { $count } perdues
    }
tally-bye = { $count } exemption
tally-won-by-forfeit =
    { $count ->
        [one] 1 gagnée par forfait
       *[other] { $count } gagnées par forfait
    }
tally-forfeited =
    { $count ->
        [one] 1 forfait
       *[other] { $count } forfaits
    }
tally-called-off =
    { $count ->
        [one] 1 annulée
       *[other] { $count } annulées
    }
legend = -# Sur l’image : { $keys }.
legend-first-rows = seulement les { $count } premiers
legend-drawn = nulle
legend-bye = exemption
legend-won-by-forfeit = gain par forfait
legend-forfeited = forfait
legend-called-off = partie annulée
unranked =
    -# Hors classement : { $player }, { $disqualified ->
        [yes] par disqualification.
       *[no] qui a manqué plus de la moitié des parties. Les siennes ne comptent pour personne.
    }
more-under = -# …et { $count } de plus sous **{ $button }**.
tie-break-figures =
    { "**" }{ $rank }.** { $player } · { $points } · { $format ->
        [swiss] Buchholz { $buchholz } ·{ " " }
       *[other] { "" }
    }S-B { $sonneborn_berger }
series-title = ### 🏟️ { $tournament_name } : toutes les semaines
series-empty = Aucune semaine n’est encore finie. Les points de chacune s’additionneront ici.
series-line =
    { "**" }{ $rank }.** { $player } · **{ $points }** en { $weeks ->
        [one] 1 semaine
       *[other] { $weeks } semaines
    }{ $wins ->
        [0] { "" }
       *[other] { " " }· 🥇 × { $wins }
    }
versus = contre
pairing-forfeit = { $pairing }, par forfait
pairing-awarded = { $pairing }, après disqualification
pairing-called-off = { $pairing }, partie annulée

## Refus

refusal-nameless-tournament = Un tournoi a besoin d’un nom fait d’autre chose que d’espaces.
refusal-option-of-another-format =
    L’option `{ $option ->
        [rounds] rondes
       *[minutes] minutes
    }` ne vaut que pour `format: { $format }`. Retire-la, ou change de format.
refusal-unreadable-time = Je ne sais pas lire ce début. Donne un jour et une heure, comme `vendredi 19h30`, `demain 20h` ou `3 mars 20h`, ou un délai, comme `90m`. Le jour doit correspondre à la date. N’indique pas de fuseau.
refusal-time-out-of-range = Le début doit être dans le futur, et dans { $most } jours au plus.
refusal-tournament-exists = Tu viens d’ouvrir **{ $tournament_name }** : vois [sa fiche]({ $tournament }). Pour en ouvrir un second, donne-lui un autre nom.
refusal-you-organise-enough = Tu as { $most } tournois ouverts, et c’est la limite. Attends la fin de l’un d’eux, ou utilise `/deblockle-tournament cancel`.
refusal-too-many-tournaments = Ce serveur a { $most } tournois ouverts, et c’est la limite. Attends la fin de l’un d’eux.
refusal-no-such-tournament =
    { $named ->
        [yes] Aucun tournoi de ce nom ou de ce numéro n’est visible d’ici
       *[no] Ce salon n’a eu aucun tournoi
    }. Choisis-en un dans l’option `tournoi`, ou ouvres-en un avec `/deblockle-tournament create`.
refusal-tournament-full = **{ $tournament_name }** est complet, avec { $most } joueurs. Tu peux quand même regarder ses parties.
refusal-entries-closed = Il est trop tard pour s’inscrire à **{ $tournament_name }**. Tu peux quand même regarder ses parties.
refusal-tournament-begun = **{ $tournament_name }** ([détails]({ $tournament })) a déjà commencé.
refusal-tournament-over = **{ $tournament_name }** ([détails]({ $tournament })) est terminé. **Tournois**, dans `/deblockle help`, donne ceux à venir.
refusal-out-of-tournament = Tu ne fais plus partie de **{ $tournament_name }**, et ne peux pas y revenir.
refusal-not-in-tournament = { $player } ne joue pas dans **{ $tournament_name }** ([détails]({ $tournament })).
refusal-too-few-players = Il faut deux joueurs, et **{ $tournament_name }** ([détails]({ $tournament })) en a { $count }. Qui organise s’inscrit comme tout le monde.
refusal-not-the-organiser = Il faut pour cela être { $organiser }, qui l’organise, l’organiser avec cette personne, ou avoir la permission Gérer le serveur.
refusal-not-a-tournament-game = La partie { $game_number } n’est dans aucun tournoi. Le bouton Appariements d’un tournoi donne les numéros de ses parties.
refusal-no-such-pairing = { $player } n’a pas cet appariement dans **{ $tournament_name }** ([détails]({ $tournament })). **Gérer**, sur sa fiche, donne tous les résultats.
refusal-which-pairing = Dis quel résultat fixer : donne son numéro dans `partie`, ou sinon un `membre`.
refusal-bracket-moved-on = Le tableau de **{ $tournament_name }** ([détails]({ $tournament })) a avancé depuis cette partie, qui ne peut donc plus avoir ce résultat. Tu peux encore retirer quelqu’un, ou annuler.
refusal-unknown-zone = Je ne connais pas de fuseau « { $typed } ». Essaie le nom anglais d’une autre grande ville qui a la même heure que toi.
refusal-unreadable-length = La durée doit être un nombre entier de { $least } à { $most }, donc rien n’a changé. Rouvre le formulaire.
refusal-no-round-to-hold = **{ $tournament_name }** n’a plus de ronde à suspendre.
refusal-old-draft = Tu as déjà répondu, ou commencé autre chose depuis. Cherche sa fiche, ou recommence.
refusal-clock-outlasts-arena = Avec cette pendule, un seul coup pourrait prendre les { $minutes } minutes de l’arène. Choisis-en une plus rapide, comme `10+10`, ou un tournoi toutes rondes pour des parties lentes.
refusal-start-has-other-blocks = Ce départ n’a pas le nombre de blocs donné dans `blocs`. Retire `blocs`.
refusal-too-many-for-format = Cette formule accepte { $most } joueurs, et il y a plus d’inscriptions. Choisis-en une autre.
refusal-tournament-not-begun = **{ $tournament_name }** ([détails]({ $tournament })) n’a pas encore commencé.
refusal-barred-from-series = L’organisation t’a interdit **{ $tournament_name }**, et peut te réadmettre.
refusal-no-longer-entered = Ce membre ne participe pas à **{ $tournament_name }** ([détails]({ $tournament })).
refusal-too-few-here = Il faut deux joueurs, et **{ $tournament_name }** ([détails]({ $tournament })) en a { $count } au pointage. Attends leur appui sur **Je suis là**, ou enlève le pointage sous **Gérer**.
refusal-not-for-co-organisers = Il faut être { $organiser } ou avoir la permission Gérer le serveur pour choisir ou disqualifier qui organise.
refusal-enough-co-organisers = { $most } personnes aident déjà à l’organiser, et c’est la limite. Retires-en une d’abord.
refusal-bot-as-co-organiser = Un bot ne peut pas organiser de tournoi. Choisis une personne.
refusal-options-disagree = La partie { $game_number } ne correspond pas à l’option `{ $option }`, donc rien n’a changé. Retire l’une des deux.
