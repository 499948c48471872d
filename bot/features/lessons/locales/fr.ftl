command-deblockle-learn = Apprendre en jouant : dix courtes leçons, rien que pour toi
    .name = apprendre
command-deblockle-rules = Apprendre le jeu en une minute
    .name = règles

button-lessons = Suivre les leçons
button-next-lesson = Leçon suivante
button-learn = Apprendre
button-rules = Règles

the-lesson = Leçon { $number }

lesson-heading = ### Leçon { $number } sur { $count } : { $title }
lesson-missed = ❌ Pas celui-là. { $clue }
lesson-wrong-landing = ❌ C’est la bonne bascule, mais pas { $square }. { $clue }
lessons-done = 🎓 Tu connais tout le jeu : gagne qui rentre tous ses blocs en premier.

lesson-edges-title = la bascule
lesson-edges-text = Tu joues 🟨 l’Or, et ton bloc est un cube. Au début de ton tour, tu le fais **basculer** sur la case voisine, ce qui le fait rouler. Le centre montre la face du dessus. **Chaque bord montre la face obtenue en basculant de ce côté.**
lesson-edges-task = 👉 Appuie sur la bascule qui amène dessus le **Stop**, l’octogone plein. (L’Étoile ne sert qu’à marquer, donc ce côté n’est pas proposé.)
lesson-edges-clue = L’octogone est sur le bord gauche.
lesson-edges-passed = Le Stop est dessus. Après la bascule, la nouvelle face dit comment le bloc doit **bondir**, et le Stop signifie qu’il ne bondit pas.

lesson-cross-title = la Croix
lesson-cross-text = La **Croix**, le signe + épais, bondit d’un pas en haut, en bas, à gauche ou à droite.
lesson-cross-task = 👉 Amène la Croix dessus et bondis en **{ $target }**.
lesson-cross-clue = Le + est sur le bord du bas, donc bascule vers le bas. Puis va à droite.
lesson-cross-landing = La bascule t’amène en c3, et { $target } est à un pas à droite.
lesson-cross-passed = Une bascule (la flèche pleine), puis un bond (les points). Un bond ne fait jamais tourner le bloc.

lesson-x-title = le X
lesson-x-text = Le **X** bondit d’un pas en diagonale, même entre deux blocs.
lesson-x-task = 👉 Amène le X dessus et bondis en **{ $target }**.
lesson-x-clue = Le X est sur le bord du haut, donc bascule vers le haut.
lesson-x-landing = La bascule t’amène en c4. De là, bondis en haut à gauche, entre les deux blocs bleus.
lesson-x-passed = Ton bloc s’est faufilé entre les deux.

lesson-slider-title = le Curseur
lesson-slider-text = Le **Curseur**, les trois traits, glisse tout droit jusqu’à un bloc ou au bord. Il ne peut pas s’arrêter avant.
lesson-slider-task = 👉 Amène le Curseur dessus et glisse en **{ $target }**.
lesson-slider-clue = Bascule à gauche, puis glisse jusqu’à ce que le bloc bleu t’arrête.
lesson-slider-landing = Glisse vers la gauche, vers le bloc bleu, qui t’arrête en { $target }.
lesson-slider-passed = Le bloc bleu t’a servi de frein. Les tiens le peuvent aussi.

lesson-hoops-title = les Cerceaux
lesson-hoops-text = Les **Cerceaux**, les trois anneaux, font exactement trois pas, chacun en haut, en bas, à gauche ou à droite. Ils contournent les blocs, sans jamais les sauter.
lesson-hoops-task = 👉 Amène les Cerceaux dessus et bondis en **{ $target }**.
lesson-hoops-clue = Les anneaux sont sur le bord droit, donc bascule à droite.
lesson-hoops-landing = La bascule t’amène en c4. De là, contourne le bloc bleu : haut, droite, droite.
lesson-hoops-passed = Les Cerceaux atteignent le plus de cases : c’est le meilleur moyen d’aller où tu veux.

lesson-scoring-title = marquer
lesson-scoring-text = Ton but est l’étoile dorée en d6. Un bloc marque en y basculant de sorte que son **Étoile** arrive dessus. L’Étoile ne peut arriver dessus nulle part ailleurs (sauf au départ), et aucune autre face ne le peut sur le but.
lesson-scoring-task = 👉 Deux de tes blocs touchent le but, mais un seul peut marquer. Marque avec lui.
lesson-scoring-clue = Cherche le bloc dont l’Étoile est sur le bord tourné vers le but.
lesson-scoring-passed = Marqué ! Le bloc quitte le plateau, et une étoile s’allume sur ton bandeau.

lesson-lining-up-title = se placer
lesson-lining-up-text = Tout l’art est donc d’arriver **à côté du but, avec l’Étoile sur le bord tourné vers lui**. Ici, l’Étoile est dessous, à l’opposé du Stop. Une bascule amène la face du dessous sur le bord vers lequel tu bascules, et les deux bords latéraux ne changent pas. Le bond ne change rien.
lesson-lining-up-task = 👉 Place ton bloc pour qu’il puisse marquer au coup suivant.
lesson-lining-up-clue = Bascule vers le haut : l’Étoile est alors sur le bord du haut. Bondis ensuite juste sous le but.
lesson-lining-up-landing = L’Étoile est maintenant sur le bord du haut, donc le bloc doit se trouver juste sous le but.
lesson-lining-up-passed = Son Étoile fait face au but. Plus rien ne peut l’empêcher de marquer.

lesson-blocking-title = bloquer
lesson-blocking-text = Le Bleu marque en d2. Son bloc va basculer à gauche en d3 et glisser jusqu’en d1, où il serait bien placé. Un bloc peut traverser un but sans s’y arrêter, mais jamais un autre bloc.
lesson-blocking-task = 👉 Mets-toi sur son chemin.
lesson-blocking-clue = Place-toi en d3 ou en d1. Ton Curseur glisse jusqu’à ce que le bloc bleu l’arrête.
lesson-blocking-landing = Glisse le long de la rangée vers le bloc bleu, pour qu’il t’arrête en d3.
lesson-blocking-passed = Le Bleu doit trouver un autre chemin. Bloquer fait gagner, et qui n’a aucun coup légal subit un **Deblockle** et passe son tour.

lesson-planning-title = prévoir un trajet
lesson-planning-text = Ce bloc peut marquer en trois coups. **Raisonne à l’envers, en partant de l’Étoile.** Elle est sur le bord du bas, et y reste quand tu bascules à gauche ou à droite. Le bloc peut donc marquer depuis la case au-dessus du but, en { $target }. Un Curseur qui remonte la colonne d s’arrête justement là.
lesson-planning-task = 👉 Coup 1 sur 3 : arrive à côté de la colonne d, avec l’Étoile toujours sur le bord du bas et le Curseur sur celui de droite.
lesson-planning-clue = Bascule à droite, pour la Croix. Le Curseur passe alors sur le bord droit.
lesson-planning-landing = Ta prochaine bascule sera à droite, et doit mener sur la colonne d mais pas sur l’étoile bleue. Monte donc en c4.
lesson-planning-second-text = ✅ L’Étoile est toujours sur le bord du bas, et le Curseur est maintenant sur le bord droit.
lesson-planning-second-task = 👉 Coup 2 sur 3 : va en **{ $target }**.
lesson-planning-second-clue = Bascule à droite, pour le Curseur.
lesson-planning-second-landing = Remonte la colonne. Un bloc peut traverser un but.
lesson-planning-third-text = ✅ Le bloc touche le but, avec l’Étoile sur le bord tourné vers lui.
lesson-planning-third-task = 👉 Coup 3 sur 3 : marque.
lesson-planning-third-clue = L’Étoile est sur le bord du bas, donc bascule vers le bas.
lesson-planning-third-passed = C’était un **trajet**. Chaque numéro est une case d’arrivée, avec la face qui y a mené. Dans `/deblockle analyse`, Trajet en trace un pour n’importe quel bloc.

lesson-cutting-off-title = couper un trajet
lesson-cutting-off-text = Ton adversaire prévoit des trajets, lui aussi. Trouve où son bloc doit arriver, et sois-y avant lui.
lesson-cutting-off-task = 👉 Place-toi sur une des cases d’arrivée du Bleu.
lesson-cutting-off-clue = L’arrivée 2, en e2, est à côté de toi. Bascule vers le haut, pour le X.
lesson-cutting-off-landing = La bascule t’amène en f3. De là, bondis en bas à gauche, sur l’arrivée 2.
lesson-cutting-off-passed = Il faut maintenant 5 coups au Bleu, et non 3. Ton seul coup lui en a coûté deux.

rules =
    ### Deblockle en une minute
    Pour gagner, amène avant l’autre tous tes blocs sur **ton but**, l’étoile de ta couleur.

    À chaque tour, **bascule** un bloc sur la case libre au-dessus, en dessous, à gauche ou à droite. Il roule, et une nouvelle face arrive dessus : celle que montre ce bord du bloc. Il doit ensuite **bondir** selon cette face :
    1. **Stop** : pas de bond.
    2. **Croix** : un pas en haut, en bas, à gauche ou à droite.
    3. **X** : un pas en diagonale.
    4. **Curseur** : tout droit, jusqu’à un bloc ou au bord.
    5. **Cerceaux** : exactement trois pas, chacun en haut, en bas, à gauche ou à droite. Il peut revenir en arrière.
    6. **Étoile** : le bloc marque et quitte le plateau ! L’Étoile ne peut arriver sur le dessus que sur ton but.

    Cherche donc à te placer à côté de ton but, avec l’Étoile sur le bord qui lui fait face. La face du dessus avant la bascule ne fait rien, même l’Étoile.

    Un bloc ne saute jamais par-dessus un autre. Il peut traverser un but, mais jamais s’y arrêter. Sans coup légal, c’est un **Deblockle** : ton adversaire rejoue.

    Pour jouer, appuie sur une bascule sous le plateau, ou écris le bloc, la bascule et le bond : `/move b2 haut curseur droite`.
    -# Règles maison : la partie est nulle si personne ne peut jouer, si une position apparaît trois fois, ou après 100 coups sans marquer.
alt-guide = Comment lire un bloc : le basculer à droite amène au centre le symbole de son bord droit. Puis les six faces et leurs bonds. 1, Stop, un octogone plein : pas de bond. 2, Croix, un signe + épais : un pas horizontal ou vertical. 3, X : un pas en diagonale. 4, Curseur, trois traits : tout droit jusqu’à un obstacle. 5, Cerceaux, trois anneaux : trois pas. 6, Étoile : basculée sur le but, elle marque.
