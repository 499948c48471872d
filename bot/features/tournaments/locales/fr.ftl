command-deblockle-tournament = Tournois et ligues de Deblockle
command-deblockle-tournament-create = Ouvrir un tournoi aux inscriptions
command-deblockle-tournament-start = Lancer ton tournoi maintenant
command-deblockle-tournament-standings = Voir le classement d’un tournoi
command-deblockle-tournament-withdraw = Quitter un tournoi : tu perds ses parties en cours et à venir
command-deblockle-tournament-export = Obtenir le classement et les parties d’un tournoi en tableurs
command-deblockle-tournament-remove = Retirer quelqu’un de ton tournoi
command-deblockle-tournament-result = Fixer ou corriger un résultat de ton tournoi ; les cotes ne changent pas
command-deblockle-tournament-cancel = Annuler ton tournoi

option-tournament = Son nom ou son numéro (par défaut : le dernier de ce salon)
option-name = Son nom
option-format = La façon d’apparier les joueurs
option-rounds = Pour un système suisse (par défaut : assez pour départager)
option-minutes = La durée d’une arène (par défaut : 60)
option-starts = Par exemple 90m, 2h, 3 jours ou un horodatage Discord (par défaut : quand tu le lances)
option-weekly = Ouvrir celui de la semaine suivante à la fin de celui-ci (par défaut : non)
option-winner = Qui marque le point : Or est nommé en premier dans un appariement
option-round = La ronde de l’appariement de ce membre (par défaut : la dernière)
option-deblockle-tournament-result-game = Le numéro de la partie
option-deblockle-tournament-result-member = L’un des joueurs, pour un forfait sans partie
option-deblockle-tournament-create-clock = Minutes chacun + secondes par coup (par défaut : 10+10), ou temps par coup
option-deblockle-tournament-create-blocks = Le nombre de blocs par camp (par défaut : 4)
option-deblockle-tournament-create-setup = La mise en place des blocs (par défaut : en miroir)

choice-arena = Arène
choice-swiss = Système suisse
choice-round-robin = Toutes rondes
choice-knockout = Élimination directe
choice-gold = Or
choice-blue = Bleu
choice-draw = nulle
choice-neither = personne

button-tournaments = Tournois
button-join = S’inscrire
button-leave = Quitter
button-start = Lancer
button-pause = Pause
button-im-back = Je suis là
button-withdraw = Me retirer
button-standings = Classement
button-pairings = Appariements
button-cancel-tournament = L’annuler
button-keep-it = Le garder

more-trophies = …et { $count } de plus sur le podium

tournament-title = ### 🏟️ { $tournament_name }
format-league = Ligue
tournament-rounds =
    { $count ->
        [one] 1 ronde
       *[other] { $count } rondes
    }
tournament-minutes = { $count } minutes
tournament-start = depuis `{ $start }`
tournament-weekly = chaque semaine
tournament-saved = **{ $tournament_name }** est ouvert. Sa fiche va suivre.
tournament-open = Il commence quand { $organiser }, ou un admin, le lance.
tournament-soon = ⏰ **{ $tournament_name }** ([détails]({ $tournament })) commence { $starts_at }.
tournament-starts = Il commence { $starts_at }.
tournament-entrants =
    { $count ->
        [0] Pas encore d’inscription.
       *[other] Inscriptions ({ $count }) : { $names }
    }
tournament-round = **Ronde { $round }**
tournament-under-way = **En cours**
tournament-ends =
    { $past ->
        [yes] Le temps est écoulé. Les dernières parties comptent encore.
       *[no] Il se termine { $ends_at }.
    }
tournament-finished =
    { "**" }C’est fini !**{ $why ->
        [players] { " " }Il s’arrête plus tôt, car il reste moins de deux joueurs.
        [swiss] { " " }Il s’arrête plus tôt : aucune ronde de plus n’était possible sans seconde rencontre ni seconde exemption.
       *[none] { "" }
    }
tournament-cancelled =
    { $why ->
        [none] Il a été annulé.
        [players] Il n’aura pas lieu : moins de deux inscriptions.
       *[other] Il n’aura pas lieu : personne ne l’a lancé en 30 jours.
    }
tournament-standing =
    { "**" }{ $rank }.** { $player }{ $status ->
        [paused] { " " }(en pause)
        [removed] { " " }(exclusion)
        [beaten] { " " }(élimination)
        [out] { " " }(forfait)
       *[active] { "" }
    } · **{ $points }** · { $results }
standings-legend = -# Les points en gras, puis chaque résultat.
tie-breaks-arena = -# Les points, puis chaque partie. À égalité, avoir moins joué l’emporte.
tie-breaks-swiss = -# Les points, puis chaque ronde. Départage : les points des adversaires (Buchholz), puis Sonneborn-Berger.
tie-breaks-round-robin = -# Les points, puis chaque partie. Départage : Sonneborn-Berger, puis la confrontation directe.
tie-breaks-knockout = -# Classement selon le tour atteint. Une nulle est rejouée deux fois au plus ; ensuite, la meilleure tête de série passe.
alt-tournament =
    { $format ->
        [knockout] Le tableau du tournoi
       *[other] La grille des résultats du tournoi
    }. Le classement dit la même chose en mots.
pairings-title = **Parties**
pairing =
    { $gold } { $decided ->
        [yes] { $score }
       *[no] contre
    } { $blue }
pairing-forfeited = { $pairing }, par forfait
pairing-with-game = - [Partie { $number }]({ $link }) : { $pairing }
pairing-bye = - { $player } a une exemption
no-pairings = Aucune partie n’est en cours pour l’instant.
round-begins =
    🏟️ { $round ->
        [0] { "" }**{ $tournament_name }** ([détails]({ $tournament })) a commencé !
       *[other] La ronde { $round } de **{ $tournament_name }** ([détails]({ $tournament })) a commencé.
    }
player-paused =
    { $player } n’a pas joué de premier coup, et reste en pause dans **{ $tournament_name }** ([détails]({ $tournament })) jusqu’à un appui sur **Je suis là**.{ $forfeits ->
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
result-set = Un résultat de **{ $tournament_name }** ([détails]({ $tournament })) a été fixé à la main :
announced = C’est fait, et annoncé dans le salon de **{ $tournament_name }** ([détails]({ $tournament })).
tournament-joined =
    Tu participes à **{ $tournament_name }**. Tes parties commenceront toutes seules.{ $live ->
        [yes] { " " }Joue le premier coup de chacune dans les 3 minutes.
       *[no] { "" }
    }
tournament-back =
    { $ahead ->
        [yes] Tu joues dans **{ $tournament_name }**, et auras un adversaire pour la prochaine partie.
       *[no] Tu participes à **{ $tournament_name }**, mais aucune autre partie n’est prévue pour toi.
    }
tournament-paused = Tu n’auras pas de nouvelle partie dans **{ $tournament_name }** avant d’appuyer sur **Je suis là**.
tournament-left = Tu as quitté **{ $tournament_name }**.
withdraw-question = Te retirer de **{ $tournament_name }** ? Tu abandonnes ses parties en cours, perds les autres par forfait, et ne pourras pas revenir.
tournament-started = **{ $tournament_name }** commence.
cancel-question = Annuler **{ $tournament_name }** ? Personne n’aura de trophée. Ses parties en cours sont annulées mais, sauf si tu es admin, la tienne continue si elle est classée.
tournament-is-cancelled = **{ $tournament_name }** est annulé.
tournament-exported = Voici le classement et les parties de **{ $tournament_name }**.
tournament-line = - 🏟️ **{ $tournament_name }** ([détails]({ $tournament })) · { $phase }
tournament-phase =
    { $phase ->
        [open] inscriptions ouvertes
        [running] en cours
        [finished] terminé
       *[cancelled] annulé
    }
tournaments-how = Tout le monde peut ouvrir un tournoi avec `/deblockle-tournament create`.

refusal-nameless-tournament = Un tournoi a besoin d’un nom fait d’autre chose que d’espaces.
refusal-option-of-another-format = L’option `{ $option }` ne vaut que pour `format: { $format }`. Retire-la, ou change de format.
refusal-time-of-day = Je ne sais pas lire une heure, car Discord ne me donne pas ton fuseau horaire. Dis dans combien de temps, comme `90m`, `2h` ou `3 jours`, ou colle un horodatage Discord.
refusal-unreadable-time = Je ne sais pas lire ce début. Dis dans combien de temps, comme `90m`, `2h` ou `3 jours`, ou colle un horodatage Discord.
refusal-time-out-of-range = Le début doit être dans le futur, et dans { $most } jours au plus.
refusal-tournament-exists = Tu viens d’ouvrir **{ $tournament_name }** : vois [sa fiche]({ $tournament }). Pour en ouvrir un second, donne-lui un autre nom.
refusal-you-organise-enough = Tu as { $most } tournois ouverts, et c’est la limite. Attends la fin de l’un d’eux, ou utilise `/deblockle-tournament cancel`.
refusal-too-many-tournaments = Ce serveur a { $most } tournois ouverts, et c’est la limite. Attends la fin de l’un d’eux.
refusal-no-such-tournament =
    { $named ->
        [yes] Aucun tournoi de ce nom ou de ce numéro n’est visible d’ici
       *[no] Ce salon n’a eu aucun tournoi
    }. Choisis-en un dans l’option `tournament`, ou ouvres-en un avec `/deblockle-tournament create`.
refusal-tournament-full = **{ $tournament_name }** est complet, avec { $most } joueurs. Tu peux quand même regarder ses parties.
refusal-entries-closed = Il est trop tard pour s’inscrire à **{ $tournament_name }**. Tu peux quand même regarder ses parties.
refusal-tournament-begun = **{ $tournament_name }** ([détails]({ $tournament })) a déjà commencé.
refusal-tournament-over = **{ $tournament_name }** ([détails]({ $tournament })) est terminé. Ouvres-en un autre avec `/deblockle-tournament create`.
refusal-out-of-tournament = Tu ne fais plus partie de **{ $tournament_name }**, et ne peux pas y revenir.
refusal-not-in-tournament = { $player } ne joue pas dans **{ $tournament_name }** ([détails]({ $tournament })).
refusal-too-few-players = Il faut deux joueurs, et **{ $tournament_name }** ([détails]({ $tournament })) en a { $count }. Qui organise s’inscrit comme tout le monde.
refusal-not-the-organiser = Il faut pour cela être { $organiser }, qui l’organise, ou avoir la permission Gérer le serveur.
refusal-not-a-tournament-game = La partie { $game_number } n’est dans aucun tournoi. Le bouton Appariements d’un tournoi donne les numéros de ses parties.
refusal-no-such-pairing = { $player } n’a pas cet appariement dans **{ $tournament_name }** ([détails]({ $tournament })). Vérifie la ronde avec `/deblockle-tournament export`.
refusal-which-pairing = Dis quel résultat fixer : donne son numéro dans `game`, ou sinon un `member`.
refusal-bracket-moved-on = Le tableau de **{ $tournament_name }** ([détails]({ $tournament })) a avancé depuis cette partie, qui ne peut donc plus avoir ce résultat. Tu peux encore retirer quelqu’un, ou annuler.
