"""The table of actions. Keys, typed words, footers, menus, the help and the docs' key tables all come from it.

Where two available actions have the same key, the earlier one gets it.
"""

from ..keys import DIGITS, INITIALS, SYSTEM_CLICKS
from ..match.access import Sequel
from .action import ANY_KEY, Action, Group, MenuEntry
from .aids import autopilot, hints
from .game import chat, club, cycle, decided, leaving, looking
from .game.leaving import goes_on_to
from .game.looking import opens, shows
from .input.parsing import COUNT_KEYS
from .news import DisplayName as Display
from .news import Page
from .orders import dispositions, movement, standing, strikes
from .replays import lines_state, problem_state, replay_state, review_state
from .state import Mode, Need

SCREEN, AIDS, UNDECIDED = Need.SCREEN, Need.AIDS, Need.UNDECIDED
STAFF = AIDS | UNDECIDED
ADVICE = STAFF | Need.ADVICE
BEATEN = AIDS | Need.BEATEN
MEMBERS = Need.CLUB | Need.PEER

# fmt: off
_ORDERS = Group("Giving orders", [
    Action("move", ["F5"], "Send units: a count, the source, the destination",
           movement.begin_order, movement.type_order, example="12 a b", needs=UNDECIDED),
    Action("orders", ["F7"], "Dispositions: this cycle's orders and plans",
           dispositions.review, needs=UNDECIDED),
    Action("scratch", [], "Take back the order with that number in the list",
           typed=dispositions.scratch, example="2", needs=UNDECIDED),
    Action("done", ["F10", "ENTER"], "End the cycle: both sides' orders are carried out",
           cycle.ask_if_done, cycle.type_done, needs=UNDECIDED, closing_key="y"),
])

_QUICK_ORDERS = [
    Action("send", [*COUNT_KEYS, *SYSTEM_CLICKS], "A quick order: its count may be all (=) or half (/)",
           typed=movement.type_order, keyed=movement.begin_quick_order, example="half a b", needs=STAFF,
           shown_keys="12 a b"),
    Action("undo", ["U"], "Take back the last change of this cycle",
           movement.undo, needs=STAFF),
]

_STAFF = Group("Your staff", [
    *_QUICK_ORDERS,
    Action("strike", ["X"], "Timed strike: a target, then sources that land together",
           strikes.begin_strike, strikes.type_strike, example="f a 12 b half c", needs=STAFF, closing_key="Enter"),
    Action("standing", ["Y"], "Each cycle, send a system's output, or all above a count",
           standing.begin_standing, standing.type_standing, example="a b 10", needs=STAFF, closing_key="Enter"),
    Action("advance", ["Z"], "End the cycle, and go on until something needs you",
           autopilot.advance, needs=STAFF, weighty=True),
    Action("hint", ["+"], "What the staff would order, and why",
           hints.ask_for_hint, needs=ADVICE),
    Action("accept", [], "Give the hint's orders in place of your own",
           hints.accept_hint, needs=ADVICE),
    Action("deputy", ["~"], "An opponent commands, for some cycles or to the end",
           autopilot.choose_deputy, autopilot.type_deputy, example="captain 5", needs=ADVICE,
           menu=MenuEntry("H", "Hand command to an opponent")),
])

_DISPLAYS = Group("Displays", [
    Action("chart", ["TAB"], "The chart, and its ledger of the systems that matter",
           shows(Display.CHART), needs=AIDS),
    Action("report", ["F1"], "General Report: both sides' totals, and every system",
           shows(Display.REPORT)),
    Action("tank", ["F2"], "Display Tank: the map, and the units at each system",
           looking.show_tank),
    Action("system", ["F3"], "System Detail: one system, and its neighbours",
           looking.ask_which_system, looking.show_system, example="a"),
    Action("fleets", ["F4"], "Units in Hyperspace: your fleets under way",
           shows(Display.HYPERSPACE), label="Hyperspace"),
    Action("range", ["F6"], "The travel time between two systems",
           looking.begin_ranging, looking.type_ranging, example="a b"),
    Action("times", ["F8"], "Travel Times: the whole table",
           shows(Display.TIMES)),
    Action("intelligence", ["F9"], "Your chance of victory, with an error that moles add",
           shows(Display.INTELLIGENCE)),
    Action("last", ["V"], "The last Resolution Phase",
           shows(Display.RESOLUTION), label="Events"),
    Action("threats", ["W"], "Threat board: where the enemy's fleets can be going",
           shows(Display.THREATS), needs=AIDS),
    Action("select", [*INITIALS, *SYSTEM_CLICKS], "Pick a system, to see the travel times from it",
           typed=looking.type_selection, keyed=looking.select, example="a", needs=SCREEN | Need.SELECTION,
           shown_keys="A-T"),
    Action("reset", ["."], "Put the tank back as it was at first",
           looking.reset_view, needs=SCREEN | AIDS),
])

_GAME = Group("The game", [
    Action("say", [":"], "Send a message to the other player",
           chat.begin_message, chat.say, example="good luck", needs=Need.PEER, label="Message"),
    Action("menu", ["ESC"], "Back out of anything; and then, the menu",
           opens(Page.MENU), keyed=lambda turn, _: looking.back(turn), needs=SCREEN),
    Action("save", [], "Save the game, under a header if you give one",
           leaving.begin_save, leaving.save, example="before the storm", menu=MenuEntry("S", "Save")),
    Action("briefing", [], "The scenario's briefing and goal",
           cycle.brief, needs=Need.BRIEFING, menu=MenuEntry("I", "Briefing")),
    Action("invitation", [], "What the guest needs in order to join",
           opens(Page.INVITATION), needs=Need.INVITATION, menu=MenuEntry("V", "The invitation")),
    Action("settings", [], "The theme, animations and the mouse",
           opens(Page.SETTINGS), needs=SCREEN, menu=MenuEntry("O", "Settings")),
    Action("classic", [], "Change the setting that turns every aid off",
           looking.toggle_classic),
    Action("restart", [], "Begin the same game again",
           leaving.restart, needs=Need.LOCAL, menu=MenuEntry("A", "Restart")),
    Action("win", [], "Accept the surrender that a beaten enemy offers",
           decided.accept_surrender, needs=STAFF | Need.SURRENDER, menu=MenuEntry("W", "Accept their surrender")),
    Action("review", [], "Resign a lost game, and see what your orders cost",
           decided.resign_and_review, needs=BEATEN, menu=MenuEntry("E", "Resign and review")),
    Action("retry", [], "Resign a lost game, and go back to when it was even",
           decided.resign_and_retry, needs=BEATEN | Need.LOCAL, menu=MenuEntry("U", "Resign and retry")),
    Action("resign", [], "Give up the game",
           leaving.resign, menu=MenuEntry("R", "Resign")),
    Action("leave", [], "Go to the main menu",
           leaving.leave, needs=SCREEN, menu=MenuEntry("M", "Main menu", leaves=True)),
])

_AWAITING = Action("onward", [">"], "Go to the next game in which it is your move",
                   goes_on_to(Sequel.AWAITING), needs=Need.CLUB, label="Next game")

_AT_A_CLUB = Group("At a club", [
    _AWAITING,
    Action("wait", [], "Wait here until the other side's orders are in",
           club.wait, needs=Need.CLUB | Need.PLAIN),
    Action("draw", [], "Offer a draw, or take the one that is offered",
           club.draw, needs=MEMBERS, menu=MenuEntry("D", "Offer or take a draw")),
    Action("claim", [], "Take the win, if the other side is out of time",
           club.claim, needs=MEMBERS, menu=MenuEntry("C", "Claim a win on time")),
])

_ENDED = Group("After the game", [
    Action("review", ["V"], "What each cycle's orders cost, and what was better",
           opens(Page.REVIEW), needs=AIDS),
    Action("replay", ["R"], "Watch the game again, from either side",
           opens(Page.REPLAY)),
    Action("debrief", ["D"], "The course of the war, and its turning points",
           opens(Page.DEBRIEF), needs=AIDS),
    Action("page", ["P"], "Write the game as a web page, to show to anyone",
           leaving.write_page, needs=SCREEN | AIDS),
    Action("copy", ["C"], "Copy the result of a daily sector, to share it",
           looking.copy_result, needs=SCREEN | Need.RESULT_TO_SHARE),
    Action("next", ["N"], "The next scenario of the pack",
           goes_on_to(Sequel.NEXT), needs=Need.NEXT_SCENARIO),
    Action("rematch", ["A"], "Play again: a new sector, or the same scenario",
           goes_on_to(Sequel.REMATCH), needs=Need.REMATCH, label="Again"),
    Action("swap", ["S"], "The same sector, from the other side",
           goes_on_to(Sequel.OTHER_SIDE), needs=Need.OPPONENT, label="Swap sides"),
    Action("restart", [], "The same sector, from the same side",
           goes_on_to(Sequel.RESTART), needs=Need.LOCAL, menu=MenuEntry("A", "Restart")),
    _AWAITING,
    Action("say", [":"], "At a club, a last word to the other player",
           chat.begin_message, chat.say, example="well played", needs=MEMBERS, label="Message"),
    Action("menu", ["ESC"], "The menu, with the game's seed",
           opens(Page.MENU)),
    Action("leave", ["M"], "Go to the main menu",
           leaving.leave, menu=MenuEntry("M", "Main menu", leaves=True)),
    Action("again", ["ENTER", ANY_KEY], "Go on to another game, or leave",
           leaving.ask_to_play_again),
])

_STEPPING = Group("Moving through a game", [
    Action("on", [".", "RIGHT"], "One cycle on",
           replay_state.step_on, keyed=replay_state.step_by_key),
    Action("back", [",", "LEFT"], "One cycle back",
           replay_state.step_back, keyed=replay_state.step_by_key),
    Action("start", ["<", "HOME"], "The first cycle",
           replay_state.go_to_first),
    Action("end", [">", "END"], "The last cycle",
           replay_state.go_to_last),
    Action("cycle", DIGITS, "Jump to any cycle, by its number",
           typed=replay_state.jump, keyed=replay_state.begin_jump, example="12", label="Jump", shown_keys="0-9"),
    Action("retry", ["U"], "Play on from this cycle of a finished game",
           replay_state.play_on, replay_state.play_on, example="12", label="Play from here"),
])

_WATCHING = Group("Watching", [
    Action("play", [" "], "Play or pause",
           replay_state.play_or_pause),
    Action("side", ["TAB"], "The other side's view, once that is no secret",
           replay_state.change_sides),
    Action("fog", ["X"], "Lift the fog of a finished game, or let it fall",
           replay_state.toggle_fog, label="Fog on/off"),
    Action("ledger", ["Z"], "The chart, since Tab is taken here",
           shows(Display.CHART)),
    Action("log", ["Y"], "What the opponents printed in this cycle",
           shows(Display.LOG), label="Opponent log"),
    Action("close", ["ESC"], "Back to the map, and from there out of the replay",
           leaving.leave, keyed=lambda state, _: replay_state.back_out(state), needs=SCREEN, label="Back"),
])

_REVIEWING = Group("In a review", [
    Action("next", ["DOWN", "WHEEL_DOWN"], "The next verdict, good move or swing",
           review_state.next_of_note, label="Next of note", shown_keys="↓"),
    Action("previous", ["UP", "WHEEL_UP"], "The one before",
           review_state.previous_of_note, shown_keys="↑"),
    Action("map", ["ENTER"], "This cycle's position, and on the screen its orders",
           review_state.show_the_map, keyed=lambda state, _: review_state.look_closer(state), label="On the map"),
    Action("lines", ["B"], "Step through your orders and the better ones, played on",
           review_state.show_the_lines, label="Both lines"),
    Action("fog", ["X"], "Lift the fog, or let it fall",
           review_state.toggle_fog),
    Action("story", ["S"], "The story of the game",
           review_state.show_the_story),
    Action("learn", ["L"], "Learn from your mistakes: each is set as a problem",
           review_state.learn, label="Learn from mistakes"),
    Action("replay", ["R"], "See this cycle in the replay",
           opens(Page.REPLAY)),
    Action("side", ["TAB"], "Review the other side's orders",
           opens(Page.OTHER_REVIEW), label="Other side"),
    Action("close", ["ESC"], "Back to the story, and from there out of the review",
           leaving.leave, keyed=lambda state, _: review_state.back_out(state), needs=SCREEN, label="Back"),
])

_COMPARING = Group("In the two lines", [
    Action("on", ["RIGHT", ".", " ", "ENTER"], "One cycle on",
           lines_state.step_on, label="Next cycle", shown_keys="→"),
    Action("back", ["LEFT", ","], "One cycle back",
           lines_state.step_back, shown_keys="←"),
    Action("other", ["TAB"], "The other line, at the same cycle",
           lines_state.change_lines, label="Other line"),
    Action("fog", ["X"], "Lift the fog, or let it fall",
           lines_state.toggle_fog),
    Action("close", ["ESC"], "Back to the review or the problem",
           lines_state.close),
])

_SOLVING = Group("In a problem", [
    *_QUICK_ORDERS,
    Action("nudge", ["+"], "Where to look",
           problem_state.give_a_nudge),
    Action("solution", ["Z"], "The better orders, and both lines to step through",
           problem_state.show_the_solution, label="Answer"),
    Action("next", ["X"], "The next problem",
           problem_state.go_on, label="Next problem"),
    Action("close", ["ESC"], "Leave the problems",
           problem_state.close, label="Back"),
])

_ALWAYS = Group("At any time", [
    Action("help", ["?"], "What is on show, and all that you can do now",
           opens(Page.HELP)),
    Action("rules", [], "The rules, on one page",
           looking.show_rules),
    Action("command", [";", ":"], "The command line, which takes any action by its word",
           opens(Page.COMMAND_LINE), needs=SCREEN, label="More"),
    Action("quit", [], "Leave the program",
           leaving.quit_program, menu=MenuEntry("Q", "Quit", leaves=True)),
])
# fmt: on

TABLE = {
    Mode.PLAYING: (_ORDERS, _STAFF, _DISPLAYS, _AT_A_CLUB, _GAME, _ALWAYS),
    Mode.ENDED: (_ENDED, _ALWAYS),
    Mode.WATCHING: (_STEPPING, _WATCHING, _DISPLAYS, _ALWAYS),
    Mode.REVIEWING: (_REVIEWING, _STEPPING, _ALWAYS),
    Mode.COMPARING: (_COMPARING, _ALWAYS),
    Mode.SOLVING: (_ORDERS, _SOLVING, _DISPLAYS, _ALWAYS),
}
