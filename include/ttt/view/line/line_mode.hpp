#pragma once

#include <functional>

#include "ttt/controller/match/prompt.hpp"
#include "ttt/text/charset.hpp"
#include "ttt/text/line_splitter.hpp"
#include "ttt/view/frontend.hpp"

namespace ttt::view {

struct Control;

inline constexpr std::string_view line_too_long = "the line is longer than 4 KiB";

/// The game as prompts and printed boards, with no escape sequences.
class LineMode final : public Frontend {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  /// Without `grid` no board is printed, for speech and braille.
  LineMode(bool at_terminal, std::function<void(std::string_view)> output, bool grid)
      : at_terminal_{at_terminal}, grid_{grid}, output_{std::move(output)} {}

  LineMode(const LineMode&) = delete;
  LineMode& operator=(const LineMode&) = delete;
  ~LineMode() override { hide_typing(false); }

  [[nodiscard]] bool is_full_screen() const override { return false; }
  /// When this is false, a line or the end of the input is there to be taken.
  [[nodiscard]] bool wants_input() const override {
    return !input_ended_ && lines_.peek() == nullptr;
  }
  void read_input() override;
  /// Takes bytes of input. An empty string means that the input has ended.
  void receive(std::string_view bytes);
  std::optional<Event> next_event(const nav::Navigation& navigation) override;
  void show(const nav::Navigation& navigation, const Effect& effect) override;
  void present(const nav::Navigation& navigation) override;
  void close(const State& /*state*/) override { say(""); }

 private:
  using Typed = std::optional<Event>;

  void ask(const std::string& prompt);
  void say(const std::string& lines);
  Typed read_answer(const std::string& prompt, const std::function<Typed(const text::Line&)>& read);
  Typed read_yes_or_no(const std::string& question);
  Typed read_name(const std::string& prompt, const std::optional<Name>& usual);
  static std::string layout_note(const text::Line& line);

  // In line_match.cpp.
  Typed read_command(const State& state);
  Typed read_way_out(const State& state);
  [[nodiscard]] bool may_interrupt(const State& state) const;
  Typed answer(const State& state, Prompt prompt);
  Typed read_line(const State& state, Prompt prompt, const text::Line& line);
  void tell(const State& state, const Effect& effect);
  Typed read_operand(const State& state, const Control& command, std::string_view operand);
  void announce_invitation(const State& state);
  void announce_wait(const State& state);

  // In line_lobby.cpp.
  Typed read_at_entrance(const nav::Navigation& navigation, const nav::Entrance& entrance);
  void greet_member(const Preferences& preferences);
  Typed read_in_lobby(const nav::Navigation& navigation);
  Typed read_lobby_line(const nav::Navigation& navigation, const std::string& line);
  Typed read_own_play(const nav::Navigation& navigation, const std::string& word,
                      const std::string& operand);
  Typed report(const nav::Navigation& navigation);

  void hide_typing(bool hides);

  // In line_past_games.cpp.
  Typed read_in_past_games(const nav::Navigation& navigation, const nav::PastGames& games);
  Typed replay(const nav::Studying& studying);

  // In line_puzzles.cpp.
  Typed read_try(const PuzzleRun& run, bool has_lobby);
  void tell(const PuzzleRun& run, const Progress& progress, const Effect& effect);

  bool at_terminal_;
  bool grid_;
  std::function<void(std::string_view)> output_;
  /// The first bytes of the input choose the character set.
  std::optional<text::Converter> converter_;
  text::LineSplitter lines_;
  bool input_ended_ = false;
  bool prompt_open_ = false;
  Scheme scheme_ = Scheme::Number;
  bool sent_unprompted_ = false;  ///< True if the queued lines came while no question stood.
  std::string wait_announced_;
  std::string watchers_announced_;
  std::optional<SshInvitation> invitation_announced_;
  std::optional<Rules> game_introduced_;

  /// A command from a club's lobby that waits for the club or for the records.
  struct Pending {
    std::string word;
    std::string operand;
  };

  std::optional<Pending> pending_;
  std::optional<Terms> terms_;              ///< What `game` has chosen.
  std::optional<Agenda> agenda_announced_;  ///< Empty until the member has been welcomed.
  bool hides_typing_ = false;
};

}  // namespace ttt::view
