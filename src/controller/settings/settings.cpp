#include "controller/settings/settings.hpp"

#include "controller/settings/values.hpp"

namespace ttt {
namespace {

using enum Venue;

constexpr auto local = SetOf<Task>{} + Task::Play;
constexpr auto hosting = SetOf<Task>{} + Task::Host;
constexpr auto own_rules = local + Task::Host;
constexpr auto judged = own_rules + Task::Analyze + Task::Study;
constexpr auto displayed =
    own_rules + Task::Resume + Task::Join + Task::Watch + Task::Replay + Task::Puzzle + Task::Study;

constexpr SetOf<Topic> no_form;
constexpr auto computer_form = no_form + Topic::Computer;
constexpr auto host_form = no_form + Topic::Host;
constexpr auto local_forms = computer_form + Topic::TwoPlayers;
constexpr auto rules_forms = local_forms + Topic::Host;

bool has_own_login(const Options& options) { return !options.shared_account; }

bool hosts_logins(const Options& options) { return has_own_login(options) && !options.plan.by_ssh; }

// clang-format off
constexpr auto table = std::to_array<Setting>({
  {.read = [](Options& it, Said text) { return read_name(it.plan.own_name, text); },
   .keep = [](Options& next, const Options& last) { next.plan.own_name = visitor_of(last); },
   .question = {Field::Visitor, "Your name", no_form + Topic::Visitor, no_form,
                "Give the same name each time to find your matches again."},
   .text = [](const Plan&) { return std::string{}; }},

  {.flag = {"Players", "--p1", "NAME", local, "Who plays X (default: asked for)"},
   .read = [](Options& it, Said text) { return read_name(it.plan.names.x, text); },
   .question = {Field::NameX, "X is", local_forms, no_form, "Type a name.",
                [](const Options& it) { return !it.plan.computer.x; }},
   .text = [](const Plan& plan) { return seat_name(plan, Mark::X).text(); },
   .clear = [](Plan& plan) { plan.names.x.reset(); }},

  {.flag = {"Players", "--p2", "NAME", local, "Who plays O (default: asked for)"},
   .read = [](Options& it, Said text) { return read_name(it.plan.names.o, text); },
   .question = {Field::NameO, "O is", local_forms, no_form, "Type a name.",
                [](const Options& it) { return !it.plan.computer.o; }},
   .text = [](const Plan& plan) { return seat_name(plan, Mark::O).text(); },
   .clear = [](Plan& plan) { plan.names.o.reset(); }},

  {.flag = {"Rooms", "--name", "NAME", hosting + Task::Join, "Your name (default: your login)"},
   .read = [](Options& it, Said text) { return read_name(it.plan.own_name, text); },
   .question = {Field::OwnName, "Your name", host_form + Topic::Guest, no_form,
                "The same name brings you back to your seat.", has_own_login},
   .text = [](const Plan& plan) { return plan.own_name ? plan.own_name->text() : ""; },
   .clear = [](Plan& plan) { plan.own_name.reset(); }},

  {.read = [](Options& it, Said on) { return set(it.plan.venue, on == "true" ? Watch : Join); },
   .question = {Field::Role, "You", no_form + Topic::Guest, no_form,
                "A seat that is taken is only for the player who left it."},
   .choices = [](const Plan& plan) { return either("play", "watch", plan.venue == Watch); }},

  {.flag = {"Rooms", "--invite", "USER", hosting, "Let USER in; may be repeated", true},
   .read = [](Options& it, Said text) { return set(it.plan.invited, text::split_list(text)); },
   .question = {Field::Invited, "Invite", host_form, no_form,
                "Whom do you play? Type their login name, and those of any watchers.",
                [](const Options& it) { return hosts_logins(it) && !it.plan.open; }, "nobody"},
   .text = [](const Plan& plan) { return text::join(plan.invited, " "); }},

  {.flag = {"Rooms", "--open", "", hosting, "Let in anyone on this machine"},
   .read = [](Options& it, Said on) { return set(it.plan.open, on == "true"); },
   .question = {Field::Access, "Open to", host_form, no_form,
                "Who may join or watch, besides your own user.", hosts_logins},
   .choices = [](const Plan& plan) { return either("the invited", "anyone here", plan.open); }},

  {.flag = {"Rooms", "--ssh", "", hosting, "Let in a friend on another machine, by SSH"},
   .read = [](Options& it, Said) { return set(it.plan.by_ssh, true); }},

  {.flag = {"Rooms", "--listen", "ADDR:PORT", own_rules + Task::Resume + Task::Serve,
            "Where SSH listens (default: all addresses, 2323)"},
   .read = read_listen_address,
   .keep = [](Options& next, const Options& last) { next.plan.listen = last.plan.listen; }},

  {.flag = {"Players", "--computer", "SEAT", local, "The computer plays x, o or both"},
   .read = read_computer},

  {.flag = {"Rules", "--game", "GAME", judged + Task::Puzzle, ""},
   .read = read_game,
   .question = {Field::Game, "Game", rules_forms, no_form,
                "Choose the board and the winning length yourself."},
   .choices = game_choices},

  {.flag = {"Rules", "--size", "SIZE", judged, "N or ROWSxCOLS, 3 (default) to 20 a side"},
   .read = read_size,
   .question = {Field::Size, "Board", rules_forms, no_form,
                "Left and Right step from 3x3 to 20x20, or type one: 5x7.",
                [](const Options& it) { return it.plan.own_board; }},
   .text = [](const Plan& plan) { return to_string(plan.terms.rules.size()); },
   .step = [](const Plan& plan, int by) {
     const int side = std::clamp(plan.terms.rules.rows() + by, Rules::min_side, Rules::max_side);
     return to_string(BoardSize{side, side});
   }},

  {.flag = {"Rules", "--win", "K", judged, "Marks in a row that win (3, 4 or 5, by size)"},
   .read = read_win_length,
   .question = {Field::WinLength, "In a row", rules_forms, no_form, "How many marks in a row win.",
                [](const auto& it) { return it.plan.own_board && it.plan.terms.rules != Rules{}; }},
   .choices = win_length_choices},

  {.flag = {"Players", "--level", "LEVEL", local + Task::Puzzle,
            "1 to 8; easy is 1, medium (default) 3, hard 8"},
   .read = [](Options& it, Said text) {
     return store(it.plan.level, parse_level(text), text, level_choices);
   },
   .question = {Field::Level, "Level", computer_form, no_form,
                "Level 1 suits a child, 3 can be forked, and 8 plays its best."},
   .choices = rank_choices},

  {.read = [](Options& it, Said text) { return set(it.plan.room, text); },
   .question = {Field::NewRoom, "Room", host_form, no_form,
                "Name the room, with letters, digits, - and _."},
   .text = [](const Plan& plan) { return plan.room; }},

  {.flag = {"Rules", "--best-of", "N", own_rules,
            "At most N rounds, until one side cannot be caught"},
   .read = [](Options& it, Said text) { return read_rounds(it.plan, text, true); },
   .conflict = "--rounds"},

  {.flag = {"Rules", "--rounds", "N", own_rules, "Play N rounds without asking for a rematch"},
   .read = [](Options& it, Said text) { return read_rounds(it.plan, text, false); },
   .conflict = "--best-of"},

  {.read = read_match_length,
   .question = {Field::Rounds, "Rounds", no_form, rules_forms,
                "Type a number to play that many, or press Right for a best-of.", nullptr,
                "no limit"},
   .text = [](const Plan& plan) { return match_length_text(plan, 0); },
   .clear = [](Plan& plan) { read_rounds(plan, std::nullopt, false); },
   .step = match_length_text},

  {.flag = {"Rules", "--start", "MARK", judged, "Who opens a round: x (default), o or alternate"},
   .read = [](Options& it, Said text) {
     it.plan.start_chosen = it.plan.start_chosen || start_words.find(text);
     return store(it.plan.terms.start, start_words.find(text), text, start_words.choices());
   },
   .question = {Field::Start, "Starts", computer_form, host_form + Topic::TwoPlayers,
                "Who has the first move of each round."},
   .choices = opener_choices},

  {.flag = {"Players", "--warn", "", local + Task::Resume,
            "Against the computer, warn of a move that loses at once"},
   .read = [](Options& it, Said on) { return set(it.plan.warns, on == "true"); },
   .keep = [](Options& next, const Options& last) { next.plan.warns = last.plan.warns; },
   .question = {Field::Warn, "Warn me", no_form, computer_form, "Of a move that loses at once."},
   .choices = [](const Plan& plan) { return either("no", "yes", plan.warns); }},

  {.flag = {"Display", "--input", "SCHEME", displayed + Task::Analyze,
            "number (5), coordinates (2,2) or letter (e, h8)"},
   .read = read_scheme,
   .keep = [](Options& next, const Options& last) {
     next.plan.scheme = last.plan.scheme_implied ? std::nullopt : last.plan.scheme;
   },
   .question = {Field::Scheme, "Input", no_form, rules_forms + Topic::Guest,
                "How you type a cell: 5, or 2,2, or e or h8."},
   .choices = scheme_choices},

  {.flag = {"Players", "--think", "MS", judged, "Most time for a move, hint or analysis (1000)"},
   .read = [](Options& it, Said text) {
     return read_number(it.plan.think, text, 1, ComputerSettings::max_think_ms);
   }},

  {.flag = {"Players", "--seed", "N", local + Task::Puzzle, "Repeat the computer's random choices"},
   .read = [](Options& it, Said text) { return read_number(it.plan.seed, text, std::uint64_t{0}); }},

  {.flag = {"Rules", "--date", "DATE", SetOf<Task>{} + Task::Puzzle,
            "The puzzle of that day, such as 2026-03-14"},
   .read = read_date},

  {.flag = {"Saving", "--save", "FILE", own_rules, "Record the match in FILE, which must be new",
            false, true},
   .read = [](Options& it, Said path) {
     return path.empty() ? Cause{"the name is empty; give a file's name"} : set(it.file, path);
   },
   .conflict = "--no-save"},

  {.flag = {"Saving", "--no-save", "", own_rules + Task::Join + Task::Puzzle,
            "Keep no record and no progress"},
   .read = [](Options& it, Said on) { return set(it.plan.save, on != "true"); },
   .keep = [](Options& next, const Options& last) { next.plan.save = last.plan.save; },
   .question = {Field::Save, "Save", no_form, rules_forms,
                "A saved match can be resumed if the connection drops."},
   .choices = [](const Plan& plan) { return either("yes", "no", !plan.save); }},

  {.flag = {"Rooms", "--shared", "", local + Task::Join,
            "Visitors share this account: ask each for a name"},
   .read = [](Options& it, Said) { return set(it.shared_account, true); },
   .keep = [](Options& next, const Options& last) { next.shared_account = last.shared_account; }},
  {.flag = {"Saving", "--round", "N", SetOf<Task>{} + Task::Replay + Task::Study,
            "The round to replay or study"},
   .read = [](Options& it, Said text) { return read_number(it.round, text, 1); }},
  {.flag = {"Saving", "--export", "FORMAT", SetOf<Task>{} + Task::Replay,
            "Print a round of five in a row as sgf or psq"},
   .read = [](Options& it, Said text) {
     const std::string word = text::fold(text);
     const bool is_known = word == "sgf" || word == "psq";
     return store(it.export_format, is_known ? std::optional{word} : std::nullopt, text, "sgf or psq");
   }},
  {.flag = {"Rules", "--moves", "LIST", local + Task::Analyze + Task::Study,
            "Start after these moves: '5 1 7'"},
   .read = [](Options& it, Said text) { return set(it.text, text); }},
  {.flag = {"Display", "--plain", "", displayed, "Play line by line, not full screen"},
   .read = [](Options& it, Said) { return set(it.plain, true); }},
  {.flag = {"Display", "--no-grid", "", displayed, "Line mode without boards, for speech and braille"},
   .read = [](Options& it, Said) { it.plain = true; return set(it.grid, false); }},
  {.flag = {"Display", "--ascii", "", displayed, "Draw with ASCII only"},
   .read = [](Options& it, Said) { return set(it.features.unicode, false); }},
  {.flag = {"Display", "--no-color", "", displayed, "Use no colour"},
   .read = [](Options& it, Said) { return set(it.features.colour, false); }},
  {.flag = {"Display", "--no-mouse", "", displayed, "Leave the mouse to the terminal"},
   .read = [](Options& it, Said) { return set(it.features.mouse, false); }},
  {.flag = {"Display", "--no-bell", "", displayed, "Never ring when the other login moves or asks"},
   .read = [](Options& it, Said) { return set(it.features.bell, false); }},
});
// clang-format on

}  // namespace

std::span<const Setting> settings() { return table; }

const Setting* setting_for(Field field) {
  const auto* row = std::ranges::find(table, field, [](auto& it) { return it.question.field; });
  return row != table.end() ? row : nullptr;
}

bool is_confined(const Options& options) {
  return options.shared_account && options.task == Task::Join;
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
