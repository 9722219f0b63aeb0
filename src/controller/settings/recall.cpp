// Fills a form in from the player's latest matches.

#include "controller/settings/form.hpp"
#include "ttt/controller/state.hpp"

namespace ttt {
namespace {

/// What some matches say about the next one.
struct Memory {
  PerMark<std::optional<Name>> pair;
  std::optional<Name> alone;  ///< Against the computer.
  std::optional<Name> host;
  std::optional<Terms> terms;
  std::optional<Start> start_of_pair;
  std::optional<Start> start_against_computer;  ///< As if the person were X.
  std::optional<ComputerSettings> computer;
};

Start with_marks_swapped(Start start) {
  if (start == Start::Alternate) {
    return start;
  }
  return start == Start::X ? Start::O : Start::X;
}

void note_names(Memory& memory, const Match& match) {
  const Name& x = match.seats.x.name;
  const Name& o = match.seats.o.name;
  if (match.seats[host_mark].occupant == Occupant::Login) {
    memory.host = match.seats[host_mark].name;
  } else if (has_computer(match)) {
    memory.alone = is_computer(match, Mark::X) ? o : x;
    memory.pair.x = memory.pair.o == memory.alone ? memory.pair.x : memory.alone;
  } else {
    memory.pair = {x, o};
    memory.alone = memory.alone == o ? o : x;
  }
}

void note(Memory& memory, const Match& match) {
  if (is_computer(match, Mark::X) && is_computer(match, Mark::O)) {
    return;
  }
  note_names(memory, match);
  memory.terms = match.terms;
  if (has_computer(match)) {
    const Start start = match.terms.start;
    memory.start_against_computer = is_computer(match, Mark::X) ? with_marks_swapped(start) : start;
    memory.computer = match.computer;
  } else {
    memory.start_of_pair = match.terms.start;
  }
}

void recall_names(Plan& plan, const Memory& memory, bool shared_account) {
  if (plan.venue == Venue::Host) {
    plan.own_name = plan.own_name ? plan.own_name : memory.host;
    return;
  }
  const bool alone = plan.computer.x || plan.computer.o;
  for (const Mark mark : both_marks) {
    const auto name = alone ? memory.alone : memory.pair[mark];
    const bool is_visitors = shared_account && (alone || mark == Mark::X);
    const auto& opponent = shared_account ? plan.own_name : plan.names[other(mark)];
    if (lacks_name(plan, mark) && !is_visitors && (alone || name != opponent)) {
      plan.names[mark] = name;
    }
  }
}

void recall_settings(Plan& plan, const Memory& memory) {
  const bool alone = plan.venue == Venue::Here && (plan.computer.x || plan.computer.o);
  const auto start = alone ? memory.start_against_computer : memory.start_of_pair;
  const Terms latest = memory.terms.value_or(plan.terms);
  if (plan.scheme && !serves(*plan.scheme, latest.rules)) {
    return;  // The option wins, and it could not label that board.
  }
  plan.terms = latest;
  plan.terms.start = start.value_or(latest.best_of ? Start::Alternate : Start::X);
  if (alone && memory.computer) {
    plan.level = memory.computer->level;
    plan.think = memory.computer->think;
  }
}

}  // namespace

Plan recalled(const Options& options, const std::vector<Match>& matches) {
  Memory memory;
  for (const Match& match : matches) {
    note(memory, match);
  }
  Plan plan = options.plan;
  recall_names(plan, memory, options.shared_account);
  const auto shapes_the_match = [&](const Setting& it) {
    return (it.flag.group == "Players" || it.flag.group == "Rules") && it.keep == nullptr &&
           options.given.contains(std::string{it.flag.name});
  };
  if (std::ranges::none_of(settings(), shapes_the_match)) {
    recall_settings(plan, memory);
  }
  return plan;
}

}  // namespace ttt
