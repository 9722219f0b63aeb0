#include "ttt/controller/settings/table.hpp"

#include "ttt/controller/settings/values.hpp"

namespace ttt {
namespace {

using enum Venue;

constexpr auto local = SetOf<Task>{} + Task::Play;
constexpr auto hosting = SetOf<Task>{} + Task::Host;
constexpr auto own_rules = local + Task::Host;
constexpr auto judged = own_rules + Task::Analyze + Task::Study;

constexpr auto any_game = judged + Task::Tournament;

constexpr SetOf<FormKind> no_form;
constexpr auto computer_form = no_form + FormKind::Computer;
constexpr auto host_form = no_form + FormKind::Host;
constexpr auto local_forms = computer_form + FormKind::TwoPlayers;
constexpr auto opening_forms = local_forms + FormKind::Host;
constexpr auto match_forms = opening_forms + FormKind::NextMatch + FormKind::Challenge;
constexpr auto rules_forms = match_forms + FormKind::Tournament;
constexpr auto people_forms =
    host_form + FormKind::TwoPlayers + FormKind::NextMatch + FormKind::Challenge;

bool hosts_logins(const Settings& settings) { return !settings.request.by_ssh; }

bool is_renju(const Settings& settings) {
  return settings.request.terms.rules.rule() == Rule::Renju;
}

// clang-format off
constexpr auto table = std::to_array<Setting>({
  {.read = read_visitor,
   .question = {Field::Visitor, "Your name", no_form + FormKind::Visitor, no_form,
                "The others in the room see this name."},
   .text = [](const Settings&) { return std::string{}; }},
  {.read = [](Settings& it, GivenText text) {
     return store(it.request.minutes, parse_minutes(text) ? std::optional{text} : std::nullopt, text, minutes_form);
   },
   .question = {Field::Minutes, "Minutes", no_form + FormKind::Tournament, no_form,
                "For so long, whoever has entered and is free gets a new opponent."},
   .text = [](const Settings& it) { return it.request.minutes; }},

  {.flag = {"Players", "--p1", "NAME", local, "Who plays X (default: asked for)"},
   .read = [](Settings& it, GivenText text) { return read_name(it.request.names.x, text); },
   .question = {Field::NameX, "X is", local_forms, no_form, "Type a name.",
                [](const Settings& it) { return !it.request.computer.x; }},
   .text = [](const Settings& it) { return seat_name(it.request, Mark::X).text(); },
   .clear = [](MatchRequest& request) { request.names.x.reset(); }},

  {.flag = {"Players", "--p2", "NAME", local, "Who plays O (default: asked for)"},
   .read = [](Settings& it, GivenText text) { return read_name(it.request.names.o, text); },
   .question = {Field::NameO, "O is", local_forms, no_form, "Type a name.",
                [](const Settings& it) { return !it.request.computer.o; }},
   .text = [](const Settings& it) { return seat_name(it.request, Mark::O).text(); },
   .clear = [](MatchRequest& request) { request.names.o.reset(); }},

  {.flag = {"Rooms", "--name", "NAME", hosting + Task::Join, "Your name (default: your login)"},
   .read = [](Settings& it, GivenText text) { return read_name(it.request.own_name, text); },
   .question = {Field::OwnName, "Your name", host_form + FormKind::Guest, no_form,
                "The others in the room see this name."},
   .text = [](const Settings& it) { return it.request.own_name ? it.request.own_name->text() : ""; },
   .clear = [](MatchRequest& request) { request.own_name.reset(); }},

  {.read = [](Settings& it, GivenText on) { return set(it.request.venue, on == "true" ? Watch : Join); },
   .question = {Field::Role, "You", no_form + FormKind::Guest, no_form,
                "A seat that is taken is only for the player who left it."},
   .choices = [](const Settings& it) { return either("play", "watch", it.request.venue == Watch); }},

  {.flag = {"Rooms", "--invite", "USER", hosting, "Let USER in; may be repeated", true},
   .read = [](Settings& it, GivenText text) { return set(it.request.invited, text::split_list(text)); },
   .question = {Field::Invited, "Invite", host_form, no_form,
                "Whom do you play? Type their login name, and those of any watchers.",
                [](const Settings& it) { return hosts_logins(it) && !it.request.open; }, "nobody"},
   .text = [](const Settings& it) { return text::join(it.request.invited, " "); }},

  {.flag = {"Rooms", "--open", "", hosting, "Let in anyone on this machine"},
   .read = [](Settings& it, GivenText on) { return set(it.request.open, on == "true"); },
   .question = {Field::Access, "Open to", host_form, no_form,
                "Who may join or watch, besides your own user.", hosts_logins},
   .choices = [](const Settings& it) { return either("the invited", "anyone here", it.request.open); }},

  {.flag = {"Rooms", "--ssh", "", hosting, "Let in a friend on another machine, by SSH"},
   .read = [](Settings& it, GivenText) { return set(it.request.by_ssh, true); }},

  {.flag = {"Rooms", "--listen", "ADDR:PORT", own_rules + Task::Resume + Task::Serve,
            "Where SSH listens (default: all addresses, 2323)"},
   .read = read_listen_address},

  {.flag = {"Rules", "--game", "GAME", any_game + Task::Puzzle, ""},
   .read = read_game,
   .question = {Field::Game, "Game", rules_forms, no_form,
                "Choose the board and the winning length yourself."},
   .choices = game_choices},

  {.flag = {"Rules", "--size", "SIZE", any_game, "N or ROWSxCOLS, 3 (default) to 20 a side"},
   .read = read_size,
   .question = {Field::Size, "Board", rules_forms, no_form,
                "Left and Right step from 3x3 to 20x20, or type one: 5x7.",
                [](const Settings& it) { return it.request.own_board; }},
   .text = [](const Settings& it) { return to_string(it.request.terms.rules.size()); },
   .step = [](const Settings& it, int by) {
     const int side = std::clamp(it.request.terms.rules.rows() + by, Rules::min_side, Rules::max_side);
     return to_string(BoardSize{side, side});
   }},

  {.flag = {"Rules", "--win", "K", any_game, "Marks in a row that win (3, 4 or 5, by size)"},
   .read = read_win_length,
   .question = {Field::WinLength, "In a row", rules_forms, no_form, "How many marks in a row win.",
                [](const auto& it) { return it.request.own_board && it.request.terms.rules != Rules{}; }},
   .choices = win_length_choices},

  {.flag = {"Rules", "--rule", "RULE", any_game + Task::Puzzle,
            "Five in a row: freestyle (default), standard or renju"},
   .read = read_rule,
   .question = {Field::Rule, "Rule", no_form, rules_forms,
                "Standard needs exactly five. Renju also forbids X some moves.",
                [](const Settings& it) { return it.request.terms.rules.is_five_in_a_row(); }},
   .choices = rule_choices},

  {.flag = {"Players", "--computer", "SEAT", local, "The computer plays x, o or both"},
   .read = read_computer,
   .question = {Field::Computer, "Starts", computer_form, no_form,
                "In renju, whoever starts is X and has forbidden cells.", is_renju},
   .choices = [](const Settings& it) {
     return Choices{{"o", "x"}, it.request.computer.x ? "x" : "o", {"you", "computer"}};
   }},

  {.flag = {"Players", "--level", "LEVEL", local + Task::Puzzle,
            "1 to 8; easy is 1, medium (default) 3, hard 8"},
   .read = [](Settings& it, GivenText text) {
     return store(it.request.level, parse_level(text), text, level_choices);
   },
   .question = {Field::Level, "Level", computer_form, no_form,
                "Level 1 suits a child, 3 can be forked, and 8 plays its best."},
   .choices = level_choices_of},

  {.read = [](Settings& it, GivenText text) { return set(it.request.room, text); },
   .question = {Field::NewRoom, "Room", host_form, no_form,
                "Name the room, with letters, digits, - and _."},
   .text = [](const Settings& it) { return it.request.room; }},

  {.flag = {"Rules", "--best-of", "N", own_rules,
            "At most N rounds, until one side cannot be caught"},
   .read = [](Settings& it, GivenText text) { return read_rounds(it.request, text, true); },
   .conflict = "--rounds",
   .question = {Field::Rounds}},

  {.flag = {"Rules", "--rounds", "N", own_rules, "Play N rounds without asking for a rematch"},
   .read = [](Settings& it, GivenText text) { return read_rounds(it.request, text, false); },
   .conflict = "--best-of",
   .question = {Field::Rounds}},

  {.read = read_match_length,
   .question = {Field::Rounds, "Rounds", match_forms, no_form,
                "The arrows choose a best-of. Type a number to play that many.", nullptr,
                "no limit"},
   .text = [](const Settings& it) { return match_length_text(it, 0); },
   .clear = [](MatchRequest& request) { read_rounds(request, std::nullopt, false); },
   .step = match_length_text},

  {.flag = {"Rules", "--clock", "M+S", own_rules + Task::Tournament,
            "M minutes a side, plus S seconds a move: 5+3"},
   .read = read_clock,
   .question = {Field::Clock, "Clock", people_forms + FormKind::Tournament, no_form,
                "Minutes for each side's round, plus seconds for each move: 5+3.", nullptr, "none"},
   .text = [](const Settings& it) { return clock_text(it, 0); },
   .clear = [](MatchRequest& request) { request.terms.clock.reset(); },
   .step = clock_text},

  {.flag = {"Rules", "--start", "MARK", judged, "Who opens a round: x (default), o or alternate"},
   .read = read_opener,
   .question = {Field::Start, "Starts", computer_form, people_forms,
                "Who has the first move of each round.", [](const Settings& it) { return !is_renju(it); }},
   .choices = opener_choices},

  {.flag = {"Players", "--warn", "", local + Task::Resume,
            "Against the computer, warn of a move that loses at once"},
   .read = [](Settings& it, GivenText on) { return set(it.preferences.warns, on == "true"); },
   .question = {Field::Warn, "Warn me", no_form, computer_form, "Of a move that loses at once."},
   .choices = [](const Settings& it) { return either("no", "yes", it.preferences.warns); }},

  {.flag = {"Display", "--input", "SCHEME", displayed + Task::Analyze,
            "number (5), coordinates (2,2) or letter (e, h8)"},
   .read = read_scheme,
   .question = {Field::Scheme, "Input", no_form, opening_forms + FormKind::Guest,
                "How you type a cell: 5, or 2,2, or e or h8."},
   .choices = scheme_choices},

  {.flag = {"Players", "--think", "MS", judged, "Most time for a move, hint or analysis (1000)"},
   .read = [](Settings& it, GivenText text) {
     return read_number(it.request.think, text, 1, ComputerSettings::max_think_ms);
   },
   .question = {Field::Think}},

  {.flag = {"Players", "--seed", "N", local + Task::Puzzle, "Repeat the computer's random choices"},
   .read = [](Settings& it, GivenText text) { return read_number(it.request.seed, text, std::uint64_t{0}); },
   .question = {Field::Seed}},

  {.flag = {"Rules", "--date", "DATE", SetOf<Task>{} + Task::Puzzle,
            "The puzzle of that day, such as 2026-03-14"},
   .read = read_date},

  {.flag = {"Saving", "--save", "FILE", own_rules, "Record the match in FILE, which must be new",
            false, true},
   .read = [](Settings& it, GivenText path) {
     return path.empty() ? Cause{"the name is empty; give a file's name"} : set(it.request.file, path);
   },
   .conflict = "--no-save"},

  {.flag = {"Saving", "--no-save", "", own_rules + Task::Join + Task::Puzzle,
            "Keep no record and no progress"},
   .read = [](Settings& it, GivenText on) { return set(it.preferences.saves, on != "true"); },
   .question = {Field::Save, "Save", no_form, opening_forms,
                "A saved match can be resumed if the connection drops."},
   .choices = [](const Settings& it) { return either("yes", "no", !it.preferences.saves); }},

  {.flag = {"Rooms", "--shared", "", local + Task::Join + Task::Watch,
            "Visitors share this account, as members of its club"},
   .read = [](Settings& it, GivenText) { return set(it.preferences.shared_account, true); }},
  {.flag = {"Rooms", "--no-talk", "", local + Task::Serve, "The members of the club cannot send each other text"},
   .read = [](Settings& it, GivenText) { return set(it.preferences.talks, false); }},
});
// clang-format on

}  // namespace

std::span<const Setting> all_settings() { return table; }

const Setting* setting_for(Field field) {
  const auto* row = std::ranges::find_if(table, [&](const Setting& it) {
    return it.question.field == field && !it.question.label.empty();
  });
  return row != table.end() ? row : nullptr;
}

}  // namespace ttt
