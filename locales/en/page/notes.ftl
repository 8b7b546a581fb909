### The teacher's notes: one printed page for each game, so a translation must not be much longer.
### In the key questions and the wrong ideas, each line becomes one point of a list.

notes-choice = What to print
notes-for-pupils = For pupils
notes = Teacher’s notes
# $title is the name of the game.
notes-title = { $title }: teacher’s notes
notes-idea = The mathematics
notes-plan = A lesson of 40 minutes
# When a stage of the lesson begins and ends.
notes-minutes = { $from }–{ $to } min
notes-launch = Launch
notes-play = Play
notes-record = Record
notes-explain = Explain
notes-close = Close
notes-questions = Key questions
notes-wrong = Common wrong ideas
notes-support = Support
notes-extension = Extension

notes-josephus-rules = These notes are for a circle in which every second person leaves, seat 2 first, until one is left.
notes-josephus-idea = When the number of people is a power of two, seat 1 is left. Until the next power of two, each further person moves that seat on by two. So take the largest power of two away from the number of people, double what remains, and add 1. For 41 people that gives 2 × 9 + 1 = 19.
notes-josephus-launch = Stand ten pupils in a circle and number them. Everyone writes down the seat that they would choose. Then count it out: seat 5 is left.
notes-josephus-play = Share a link at the level Investigate. Pairs play with different numbers of people up to 16, and pick a seat before each count.
notes-josephus-record = Fill the table and have it checked. Ask for patterns, and then start a new row at each power of two. Pairs test a rule in the formula box.
notes-josephus-explain = Count one lap with 16 people, and then with 8. Then take 11 people and stop when three have left: 8 remain, and seat 7 begins.
notes-josephus-close = Everyone predicts the seat for 41 people and fills in “Why I think so”. Run the count.
notes-josephus-questions =
    Which seats can never be the last, and why?
    When is seat 1 the last? What does one lap do to such a circle?
    How many must leave before the number still in is a power of two? Who is next to speak then?
notes-josephus-wrong =
    “The last odd seat is always left.” It is so for 3 and 7 people, but with 5 it is seat 3.
    “Just add two each time.” After seat 7 for 7 people, that gives seat 9 in a circle of 8.
    “It held in every case, so it is proved.” Ask what makes it hold for a million people.
notes-josephus-support = Use the handout’s circle, and cross the seats out. Keep to 8 people or fewer, and use “Count one”, so that nobody counts a seat that has left.
notes-josephus-extension = Write the number of people and the last seat in binary, and compare them. Find a rule for the last but one. Try a step of 3: which patterns remain?

notes-frogs-rules = These notes are for one free pad, with animals that move forward only and jump only the other kind.
notes-frogs-idea = With n a side it takes n(n + 2) moves: 3, 8, 15, 24, 35. Each frog passes each toad by one jump, so there are n² jumps. Each of the 2n animals travels n + 1 pads. The jumps cover 2n² of that distance, which leaves 2n slides.
notes-frogs-launch = Set out seven chairs, with three pupils at each end. Show a slide and a jump, and let the class call the moves until they are stuck.
notes-frogs-play = Share a link at the level Investigate. Pairs solve one a side, then two, then three, and try to do it again without getting stuck.
notes-frogs-record = Collect the results for up to five a side. Predict the next one before playing it. Pairs test a rule in the formula box.
notes-frogs-explain = Count slides and jumps apart. Open Why on the projector, and follow one frog: every crossing of paths is a jump.
notes-frogs-close = Everyone predicts the moves for ten a side (120) and fills in “Why I think so”.
notes-frogs-questions =
    What does the pond look like just before you get stuck?
    How far does one frog travel? How many toads must it pass?
    Could anyone do it in fewer moves? How do you know?
notes-frogs-wrong =
    “3, 8, so it goes up by 5.” Three a side takes 15 moves, not 13.
    “Twice the animals, twice the moves.” Two a side takes 8 moves, and four a side takes 24.
    “Nobody beat 15, so it is the fewest.” Only counting the jumps and slides shows that.
notes-frogs-support = Use counters on the handout’s mat, with one pupil moving and the other keeping a tally. Turn on “Warn of dead ends” in your link.
notes-frogs-extension = Find the rule for a frogs and b toads (ab + a + b). Write down which kind moves each time, and describe the runs. What changes with two free pads?

notes-difference-rules = These notes are for two starting numbers, where whoever cannot write a new difference loses.
notes-difference-idea = The finished board holds all the multiples of the starting numbers’ greatest common divisor (gcd), up to the larger one. So no choice matters. The first player wins when the larger number divided by the gcd is odd. From 15 and 27 there are 9 numbers, and 7 moves.
notes-difference-launch = Write 15 and 27 on the board. Play against the class, and take the first turn. Offer another game, and let them choose who begins.
notes-difference-play = Share a link at the level Investigate. Pairs play from starts of their own, below 40, and play one start twice with different moves.
notes-difference-record = Compare the finished boards on the hundred charts. Note the smallest number, the number of moves and the winner. Test a rule for the winner.
notes-difference-explain = Why is a difference of two multiples of 3 a multiple of 3? Once 3 is on the board, why must every multiple of 3 below 27 appear?
notes-difference-close = Show 16 and 40. Everyone chooses first or second (first wins, in 3 moves) and fills in “Why I think so”.
notes-difference-questions =
    Which numbers get written, and which never do?
    Can you tell the smallest number before you begin?
    Can the loser do anything to change the result?
notes-difference-wrong =
    “The better player wins.” Play the same start again, as badly as possible.
    “Every smaller number turns up.” From 6 and 10, no odd number does.
    “If the larger number is even, the second player wins.” From 6 and 10, the first player does.
notes-difference-support = Keep the numbers below 20, and mark each one on the handout’s chart. Begin with 4 and 10, or 3 and 12, whose times tables are easy to see.
notes-difference-extension = Start with three numbers, such as 6, 10 and 15. Design a start that lasts exactly ten moves. Find the gcd of 391 and 299 by differences alone (23).

notes-euclid-rules = These notes are for play that goes on until nothing is left, where whoever cuts the last square wins.
notes-euclid-idea = The player to move wins from a square, and whenever the long side is more than φ ≈ 1.618 times the short one. From any other shape there is only one move, and it leaves a winning shape. From a winning shape, some move ends the game or leaves a losing one.
notes-euclid-launch = Play 25 × 7 against the class. On each turn, cut one or more of the largest possible squares off the end.
notes-euclid-play = Share a link at the level Investigate. Pairs play rectangles with sides up to 12, and note when they had a choice and when they had none.
notes-euclid-record = Share out the grid, the smallest shapes first. A shape is a win if some move leaves a loss. Have the grid checked, and describe the losing band.
notes-euclid-explain = Divide the long side by the short one for shapes on each side of the band’s edge. Add the golden lines, and follow the ratio under Why.
notes-euclid-close = Show 34 × 20. Everyone chooses first or second (first wins, since 1.7 is more than φ) and fills in “Why I think so”.
notes-euclid-questions =
    When do you have only one move? Why is it good to have a choice?
    Why is 6 × 4 the same game as 3 × 2?
    What happens to the ratio when one square is cut from a nearly square shape?
notes-euclid-wrong =
    “Always cut as many as you can.” From 25 × 7, cutting two wins and cutting three loses.
    “The edge is at one and a half, or at two.” 8 × 5 is a loss, and 5 × 3 is a win.
    “I won from it, so it is a win.” A win must work against every reply.
notes-euclid-support = Cut real squares from squared paper. Use the 8 × 8 grid, and begin with the shapes that can be finished in one move.
notes-euclid-extension = Try 2 × 1, 3 × 2, 5 × 3, 8 × 5 and 13 × 8. Which rectangle keeps its shape when a square is cut off? Let the last move lose: which cells change?

notes-heaps-rules = These notes are for one heap from which 1, 2 or 3 are taken, where whoever takes the last wins. Pupils then change the rule.
notes-heaps-idea = A number is a win if some move leaves a loss, and a loss if no move does. Working up from 0 settles every number. Here the losses are the multiples of 4, since any move can be made up to 4. With any fixed, finite list of amounts, the pattern repeats in the end.
notes-heaps-launch = Play from 13 against the class, and begin by taking 1. Win twice without saying how.
notes-heaps-play = Share a link at the level Investigate. Pairs play from small heaps, and note the moment at which they knew who would win.
notes-heaps-record = Mark the wins and losses from 0 upwards, and have them checked. Pairs say how to win, and then try it on the computer.
notes-heaps-explain = Agree on what makes a number a win or a loss. Each pair then invents a game with other amounts, predicts its losses and maps them.
notes-heaps-close = Pairs swap games and choose first or second. Everyone fills in “Why I think so” for one of the games.
notes-heaps-questions =
    Which number would you most like to leave? And before that one?
    Why is one good move enough for a win, when a loss needs every move to be checked?
    How much of a pattern must you see before you know that it goes on for ever?
notes-heaps-wrong =
    “Take as many as you can.” From 13, only taking 1 wins.
    “Even numbers lose.” From 6, take 2 and win.
    “The losses are the multiples of one more than the largest amount.” With 1, 3 or 4 they are 0, 2, 7, 9, 14 and so on.
notes-heaps-support = Use real counters and the handout’s strip. Begin with taking 1 or 2 from a heap of 7, and lay the counters out in threes.
notes-heaps-extension = Let whoever takes the last lose (the losses become 1, 5, 9, 13 and so on). Design a rule whose losses are the multiples of 5. Play Nim with two heaps, and then with three.
