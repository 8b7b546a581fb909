### The home page.

home-link = oyun: all the games
home-title = Four small games, and one of your own
home-lead = The rules take a minute. Play until you notice something, test your idea, and then see why it has to be true.
home-alone = A puzzle
home-two = For two players
home-teachers = Run a lesson on it
home-teachers-lead = Nothing is given away unasked. Your link sets the game, the language and how far pupils can go. Each game has a page of teacher’s notes, under Handout.
home-play = Alone, in pairs or against the computer. Every move can be taken back.
home-investigate = Fill a table, have it checked and test a formula, on screen or on a handout.
home-why = The picture that explains it, the whole proof, and answers for numbers of any size.
