#include "controller/settings/settings.hpp"

#include "controller/settings/values.hpp"

namespace ttt {
namespace {

constexpr auto local = SetOf<Task>{} + Task::Play;
constexpr auto hosting = SetOf<Task>{} + Task::Host;
constexpr auto own_rules = local + Task::Host;
constexpr auto judged = own_rules + Task::Analyze;
constexpr auto shown =
    own_rules + Task::Resume + Task::Join + Task::Watch + Task::Replay + Task::Puzzle;

constexpr SetOf<Topic> no_form;
constexpr auto computer_form = no_form + Topic::Computer;
constexpr auto host_form = no_form + Topic::Host;
constexpr auto local_forms = computer_form + Topic::TwoPlayers;
constexpr auto rules_forms = local_forms + Topic::Host;

bool has_own_login(const Options& options) { return !options.shared_account; }

bool has_win_lengths(const Options& options) {
  return options.plan.own_board && win_length_choices(options.plan).labels.size() > 1;
}

constexpr auto table = std::to_array<Setting>({
    {.read = [](Options& it, Text text) { return read_name(it.plan.own_name, text); },
     .keep = [](Options& next, const Options& last) { next.plan.own_name = visitor_of(last); },
     .question = {Field::Visitor, "Your name",
                  "Give the same name each time to find your matches again.",
                  no_form + Topic::Visitor},
     .text = [](const Plan&) { return std::string{}; }},

    {.flag = {"Players", "--p1", "NAME", local, "Who plays X (default: asked for)"},
     .read = [](Options& it, Text text) { return read_name(it.plan.names.x, text); },
     .question = {Field::NameX, "X is", "Type a name.", local_forms, no_form,
                  [](const Options& it) { return !it.plan.computer.x; }},
     .text = [](const Plan& plan) { return seat_name(plan, Mark::X).text(); },
     .clear = [](Plan& plan) { plan.names.x.reset(); }},

    {.flag = {"Players", "--p2", "NAME", local, "Who plays O (default: asked for)"},
     .read = [](Options& it, Text text) { return read_name(it.plan.names.o, text); },
     .question = {Field::NameO, "O is", "Type a name.", local_forms, no_form,
                  [](const Options& it) { return !it.plan.computer.o; }},
     .text = [](const Plan& plan) { return seat_name(plan, Mark::O).text(); },
     .clear = [](Plan& plan) { plan.names.o.reset(); }},

    {.flag = {"Rooms", "--name", "NAME", hosting + Task::Join, "Your name (default: your login)"},
     .read = [](Options& it, Text text) { return read_name(it.plan.own_name, text); },
     .question = {Field::OwnName, "Your name", "The same name brings you back to your seat.",
                  host_form + Topic::Guest, no_form, has_own_login},
     .text = [](const Plan& plan) { return plan.own_name ? plan.own_name->text() : ""; },
     .clear = [](Plan& plan) { plan.own_name.reset(); }},

    {.question = {Field::Role, "You", "A seat that is taken is only for the player who left it.",
                  no_form + Topic::Guest},
     .choices =
         [](const Plan& plan) {
           return either({"play", "watch"}, plan.venue == Venue::Watch);
         },
     .choose = [](Plan& plan,
                  Choice choice) { plan.venue = choice == 0 ? Venue::Join : Venue::Watch; }},

    {.flag = {"Rooms", "--invite", "USER", hosting, "Let USER in; may be repeated", true},
     .read = [](Options& it, Text text) { return set(it.plan.invited, text::split_list(text)); },
     .question = {Field::Invited, "Invite",
                  "Whom do you play? Type their login name, and those of any watchers.", host_form,
                  no_form, [](const Options& it) { return has_own_login(it) && !it.plan.open; },
                  "nobody"},
     .text = [](const Plan& plan) { return text::join(plan.invited, " "); }},

    {.flag = {"Rooms", "--open", "", hosting, "Let in anyone on this machine"},
     .read = [](Options& it, Text) { return set(it.plan.open, true); },
     .question = {Field::Access, "Open to", "Who may join or watch, besides your own user.",
                  host_form, no_form, has_own_login},
     .choices =
         [](const Plan& plan) {
           return either({"the invited", "anyone here"}, plan.open);
         },
     .choose = [](Plan& plan, Choice choice) { plan.open = choice == 1; }},

    {.flag = {"Rooms", "--shared", "", local, "Visitors share this account: ask each for a name"},
     .read = [](Options& it, Text) { return set(it.shared_account, true); },
     .keep = [](Options& next, const Options& last) { next.shared_account = last.shared_account; }},

    {.flag = {"Players", "--computer", "SEAT", local, "The computer plays x, o or both"},
     .read = read_computer,
     .question = {Field::Computer, "Computer", "The seats that the computer plays."},
     .choices = computer_choices,
     .choose = choose_computer},

    {.flag = {"Rules", "--game", "GAME", judged + Task::Puzzle, ""},
     .read = read_game,
     .question = {Field::Game, "Game", "Choose the board and the winning length yourself.",
                  rules_forms},
     .choices = game_choices,
     .choose = choose_game},

    {.flag = {"Rules", "--size", "SIZE", judged, "N or ROWSxCOLS, 3 (default) to 19 a side"},
     .read = read_size,
     .question = {Field::Size, "Board", "Left and Right step from 3x3 to 19x19, or type one: 5x7.",
                  rules_forms, no_form, [](const Options& it) { return it.plan.own_board; }},
     .text = [](const Plan& plan) { return to_string(plan.terms.rules.size()); },
     .step = stepped_size},

    {.flag = {"Rules", "--win", "K", judged, "Marks in a row that win (3, 4 or 5, by size)"},
     .read = read_win_length,
     .question = {Field::WinLength, "In a row", "How many marks in a row win.", rules_forms,
                  no_form, has_win_lengths},
     .choices = win_length_choices,
     .choose = choose_win_length},

    {.flag = {"Players", "--level", "LEVEL", local + Task::Puzzle,
              "1 to 8; easy is 1, medium (default) 3, hard 8"},
     .read = read_level,
     .question = {Field::Level, "Level",
                  "Level 1 suits a child, 3 can be forked, and 8 plays its best.", computer_form},
     .choices = levels_by_name,
     .choose = [](Plan& plan, Choice choice) { plan.level = levels_by_rank.at(choice); }},

    {.read = [](Options& it, Text text) { return set(it.plan.room, text); },
     .question = {Field::NewRoom, "Room", "Name the room, with letters, digits, - and _.",
                  host_form},
     .text = [](const Plan& plan) { return plan.room; }},

    {.flag = {"Rules", "--best-of", "N", own_rules,
              "At most N rounds, until one side cannot be caught"},
     .read = read_rounds<true>,
     .conflict = "--rounds",
     .question = {Field::BestOf, "Best of",
                  "At most so many rounds, until one side cannot be caught.", no_form, rules_forms,
                  nullptr, "no limit"},
     .text = rounds_text<true>,
     .clear = clear_rounds<true>,
     .step = stepped_rounds<true>},

    {.flag = {"Rules", "--rounds", "N", own_rules, "Play N rounds without asking for a rematch"},
     .read = read_rounds<false>,
     .conflict = "--best-of",
     .question = {Field::Rounds, "Rounds", "Type a number to play that many.", no_form, rules_forms,
                  nullptr, "no limit"},
     .text = rounds_text<false>,
     .clear = clear_rounds<false>,
     .step = stepped_rounds<false>},

    {.flag = {"Rules", "--start", "MARK", judged, "Who opens a round: x (default), o or alternate"},
     .read = read_opener,
     .question = {Field::Start, "Starts", "Who has the first move of each round.", computer_form,
                  host_form + Topic::TwoPlayers},
     .choices = opener_choices,
     .choose = choose_opener},

    {.flag = {"Players", "--warn", "", local + Task::Resume,
              "Against the computer, warn of a move that loses at once"},
     .read = [](Options& it, Text) { return set(it.plan.warns, true); },
     .keep = [](Options& next, const Options& last) { next.plan.warns = last.plan.warns; },
     .question = {Field::Warn, "Warn me", "Before a move that loses at once.", no_form,
                  computer_form},
     .choices =
         [](const Plan& plan) {
           return either({"no", "yes"}, plan.warns);
         },
     .choose = [](Plan& plan, Choice choice) { plan.warns = choice == 1; }},

    {.flag = {"Display", "--input", "SCHEME", shown + Task::Analyze,
              "number (5), coordinates (2,2) or letter (e, h8)"},
     .read = read_scheme,
     .keep =
         [](Options& next, const Options& last) {
           next.plan.scheme = last.plan.scheme_implied ? std::nullopt : last.plan.scheme;
         },
     .question = {Field::Scheme, "Input", "How you type a cell: 5, or 2,2, or e or h8.", no_form,
                  rules_forms + Topic::Guest},
     .choices = scheme_choices,
     .choose = choose_scheme},

    {.flag = {"Players", "--think", "MS", judged, "Most time for a move, hint or analysis (1000)"},
     .read = read_think,
     .question = {Field::Think, "Thinks", "The most time for one move.", no_form, computer_form},
     .choices = think_choices,
     .choose = choose_think},

    {.flag = {"Players", "--seed", "N", local + Task::Puzzle,
              "Repeat the computer's random choices"},
     .read = [](Options& it,
                Text text) { return read_number<std::uint64_t>(it.plan.seed, text, 0); },
     .question = {Field::Seed, "Seed", "A number repeats the computer's choices.", no_form,
                  computer_form, nullptr, "random"},
     .text = [](const Plan& plan) { return plan.seed ? std::to_string(*plan.seed) : ""; },
     .clear = [](Plan& plan) { plan.seed.reset(); }},

    {.flag = {"Saving", "--save", "FILE", own_rules, "Record the match in FILE, which must be new",
              false, true},
     .read =
         [](Options& it, Text text) {
           return text.empty() ? refusal_of(text, "a file's name") : set(it.file, text);
         },
     .conflict = "--no-save"},

    {.flag = {"Saving", "--no-save", "", own_rules, "Keep no record"},
     .read = [](Options& it, Text) { return set(it.plan.save, false); },
     .keep = [](Options& next, const Options& last) { next.plan.save = last.plan.save; },
     .question = {Field::Save, "Save", "A saved match can be resumed if the connection drops.",
                  no_form, rules_forms},
     .choices =
         [](const Plan& plan) {
           return either({"yes", "no"}, !plan.save);
         },
     .choose = [](Plan& plan, Choice choice) { plan.save = choice == 0; }},

    {.flag = {"Saving", "--round", "N", SetOf<Task>{} + Task::Replay, "The round to replay"},
     .read = [](Options& it, Text text) { return read_number<int>(it.round, text, 1); }},
    {.flag = {"Rules", "--moves", "LIST", SetOf<Task>{} + Task::Analyze,
              "For analyze, in place of a position: '5 1 7'"},
     .read = [](Options& it, Text text) { return set(it.text, text); }},
    {.flag = {"Display", "--plain", "", shown, "Play line by line, not full screen"},
     .read = [](Options& it, Text) { return set(it.plain, true); }},
    {.flag = {"Display", "--no-grid", "", shown,
              "Line mode without boards, for speech and braille"},
     .read =
         [](Options& it, Text) {
           it.plain = true;
           return set(it.grid, false);
         }},
    {.flag = {"Display", "--ascii", "", shown, "Draw with ASCII only"},
     .read = [](Options& it, Text) { return set(it.features.unicode, false); }},
    {.flag = {"Display", "--no-color", "", shown, "Use no colour"},
     .read = [](Options& it, Text) { return set(it.features.colour, false); }},
    {.flag = {"Display", "--no-mouse", "", shown, "Leave the mouse to the terminal"},
     .read = [](Options& it, Text) { return set(it.features.mouse, false); }},
    {.flag = {"Display", "--no-bell", "", shown, "Never ring when the other login moves or asks"},
     .read = [](Options& it, Text) { return set(it.features.bell, false); }},
});

}  // namespace

std::span<const Setting> settings() { return table; }

const Setting* setting_for(Field field) {
  const auto* row =
      std::ranges::find(table, field, [](const Setting& it) { return it.question.field; });
  return row != table.end() ? row : nullptr;
}

bool is_given(const Setting& setting, const Options& options) {
  return options.given.contains(std::string{setting.flag.name});
}

Options lasting(const Options& last) {
  Options next;
  for (const Setting& setting : table) {
    if (setting.keep != nullptr) {
      setting.keep(next, last);
    }
  }
  return next;
}

}  // namespace ttt
