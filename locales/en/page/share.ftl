### The Share dialog, in which a teacher makes the link for a class.

share = Share
share-title = Make a link for the class
share-level = How far can pupils go?
share-work = Include my moves and tables
share-work-about = Whoever opens the link gets this page’s answers added to their own notebook. To give your work to a teacher, hand it in from Notebook instead.
share-link = Link
share-scan = Phones on the same network can scan this code.
share-too-long = This link is too long for a QR code. Send it instead.
share-qr = QR code of the link
share-type = Or type this address:
share-type-no-list = Or type this address, which has seat numbers in place of the names:
share-address = Address: if phones cannot open one, try the next
# Leave the command as it is.
share-loopback = This link works on this device only. To let the class in, stop oyun and start it again with: oyun serve --host 0.0.0.0
share-file = This link works on this device only. For the class, put this file on a website and share from there; or send the file, and the part of the link from # on.
reveal-play = Play only
reveal-play-about = The game, with undo and redo
reveal-investigate = Investigate
reveal-investigate-about = Also tables and the formula box
reveal-hints = Hints
reveal-hints-about = Also hints and finding mistakes
reveal-all = Everything
reveal-all-about = Also reasons, proofs and keys
