// A club, on loopback and through OpenSSH's client: a class that arrives at once, a crowd that is
// idle and then plays, and a tournament under random kills. An argument names one of these.

#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <iomanip>
#include <mutex>
#include <random>
#include <set>

#include "bench/figures.hpp"
#include "harness/friend.hpp"
#include "harness/piped.hpp"
#include "harness/terminal.hpp"
#include "ttt/record/record_file.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

class ServedClub {
 public:
  ServedClub() {
    serve();
    line_ = line_in(server_->out());
  }

  void serve() {
    server_.reset();
    server_.emplace(sandbox_.ttt({"serve", "--listen", "127.0.0.1:0"}));
    server_->await("Ctrl-C");
  }

  /// Each 250 members come from an address of their own, as the limit on new names demands.
  [[nodiscard]] Launch client(std::size_t number, const char* terminal) const {
    return ssh(sandbox_, line_, {terminal, "-b", text::format("127.0.0.{}", 1 + number / 250)});
  }

  [[nodiscard]] std::string organise(Arguments words) const {
    words.insert(words.begin(), "club");
    return run(sandbox_.ttt(words)).out;
  }

  [[nodiscard]] pid_t club_process() const { return std::stoi(read_file(folder() / "club.lock")); }
  [[nodiscard]] std::vector<pid_t> descendants() { return descendants_of(server_->process().id()); }

  [[nodiscard]] std::filesystem::path folder() const {
    return sandbox_.path("home/.local/state/ttt-serve");
  }

  /// Empty if there is no such record.
  [[nodiscard]] std::optional<Match> match(int number) const {
    const auto found = record::look_at(folder() / text::format("matches/{}.ttt", number));
    return found ? std::optional{found->match} : std::nullopt;
  }

 private:
  Sandbox sandbox_;
  std::optional<Piped> server_;
  SshLine line_;
};

std::string member_name(std::size_t number) { return text::format("Player {:04}", number); }

void sign_up(Terminal& game, std::size_t number) {
  game.await("Your name:");
  game.type(member_name(number) + "\r");
  game.await("Choose a PIN:");
  game.type("1234\r");
  game.await("PIN again:");
  game.type("1234\r");
  game.await("Standings");
}

void measure_class() {
  std::vector<double> times;
  for (int lesson = 0; lesson < 5; ++lesson) {
    const ServedClub club;
    std::deque<Terminal> pupils;
    const auto start = Clock::now();
    {
      std::vector<std::jthread> typists;
      for (std::size_t number = 0; number < 30; ++number) {
        typists.emplace_back(sign_up, std::ref(pupils.emplace_back(club.client(number, "-t"))),
                             number);
      }
    }
    times.push_back(in_milliseconds(Clock::now() - start));
  }
  print_times("Until 30 new members are all in the lobby", times);
}

struct Latencies {
  std::vector<double> moves;
  std::vector<double> challenges;
};

/// X is in line mode, and O in full screen. A move that is lost makes it throw.
void play_matches(Piped& x, Terminal& o, std::size_t opponent, Latencies& times) {
  std::mt19937 random{static_cast<unsigned>(opponent)};
  const auto after_a_while = [&](unsigned at_most) {
    std::this_thread::sleep_for(std::chrono::milliseconds{random() % at_most});
    return Clock::now();
  };
  after_a_while(10'000);
  for (int match = 0; match < 4; ++match) {
    auto start = after_a_while(2000);
    x.send(text::format("challenge {}\n", member_name(opponent)));
    o.await("challenges you");
    times.challenges.push_back(in_milliseconds(Clock::now() - start));
    o.type("y");
    o.await("Waiting for");
    x.await("to move: ");
    for (bool is_xs = true; const char cell : std::string_view{"123546879"}) {
      start = after_a_while(2000);
      is_xs ? x.send(std::string{cell} + "\n") : o.type(std::string{cell} + "\r");
      const std::string line = text::format("plays {}.", cell);
      is_xs ? static_cast<void>(o.await(line)) : x.await(line);
      times.moves.push_back(in_milliseconds(Clock::now() - start));
      is_xs = !is_xs;
    }
    x.send("n\n");
    o.type("m");
    o.await("Standings");
  }
}

double seconds_on_a_core(const std::vector<pid_t>& processes) {
  double total = 0;
  for (const pid_t id : processes) {
    total += std::stod(read_file(text::format("/proc/{}/schedstat", id))) / 1e9;
  }
  return total;
}

void measure_thousand() {
  constexpr std::size_t matches = 250;
  ServedClub club;
  std::deque<Terminal> screens;
  std::deque<Piped> challengers;
  for (std::size_t number = 0; number < 3 * matches; ++number) {
    screens.emplace_back(club.client(number, "-t"));
    if (number >= 3) {  // A few log in at a time.
      sign_up(screens[number - 3], number - 3);
    }
  }
  for (std::size_t number = 3 * matches - 3; number < 3 * matches; ++number) {
    sign_up(screens[number], number);
  }
  for (std::size_t number = 3 * matches; number < 4 * matches; ++number) {
    challengers.emplace_back(club.client(number, "-T"))
        .send(member_name(number) + "\n1234\n1234\n");
    challengers.back().await("Lobby: ");
  }
  const auto read_screens = [&](std::size_t first) {
    for (std::size_t number = first; number < screens.size(); ++number) {
      while (screens[number].pump(0ms)) {
      }
    }
  };
  std::this_thread::sleep_for(5s);
  read_screens(0);
  std::vector<pid_t> processes = club.descendants();
  processes.push_back(club.club_process());
  const double before = seconds_on_a_core(processes);
  std::this_thread::sleep_for(30s);
  std::cout << "1,000 idle members, % of a core: " << (seconds_on_a_core(processes) - before) / 0.3
            << std::endl;

  std::vector<Latencies> times(matches);
  {
    const std::jthread reader{[&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(1s)) {
        read_screens(matches);
      }
    }};
    std::vector<std::jthread> pairs;
    for (std::size_t pair = 0; pair < matches; ++pair) {
      pairs.emplace_back(play_matches, std::ref(challengers[pair]), std::ref(screens[pair]), pair,
                         std::ref(times[pair]));
    }
  }
  Latencies all;
  for (const Latencies& own : times) {
    all.moves.insert(all.moves.end(), own.moves.begin(), own.moves.end());
    all.challenges.insert(all.challenges.end(), own.challenges.begin(), own.challenges.end());
  }
  print_times("A move", all.moves);
  print_times("A challenge", all.challenges);
  std::size_t recorded = 0;
  for (int number = 1; const auto match = club.match(number); ++number) {
    recorded += match->round.moves().size();
  }
  long memory = 0;
  for (const pid_t id : processes) {
    memory += status_field(id, "VmHWM");
  }
  std::cout << "Moves in the records: " << recorded
            << "\nPeak RSS for each member, with the club's, KB: " << memory / 1000
            << "\nThe club's own, KB: " << status_field(club.club_process(), "VmHWM") << std::endl;
}

/// Enters the tournament, plays random cells, and connects again whenever it is cut off.
class Bot {
 public:
  Bot(const ServedClub& club, std::size_t number)
      : club_{club}, number_{number}, random_{static_cast<unsigned>(number)} {}

  void run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      Piped game{club_.client(number_, "-T")};
      free_since_.reset();
      for (read_ = 0; !stop.stop_requested() && !is_doomed.exchange(false) &&
                      !is_readable(game.process().end_descriptor(), 0ms);) {
        game.pump(100ms);
        react(game);
      }
      std::this_thread::sleep_for(std::chrono::milliseconds{random_() % 2000});
    }
  }

  std::atomic<bool> is_doomed = false;
  std::vector<double> waits;

 private:
  void react(Piped& game) {
    const std::string news = game.out().substr(read_);
    const auto has = [&](const char* words) { return news.find(words) != std::string::npos; };
    if (has("Your opponent is") && free_since_) {
      waits.push_back(
          in_milliseconds(Clock::now() - std::exchange(free_since_, std::nullopt).value()));
    }
    if (!news.ends_with(": ")) {
      return;
    }
    read_ = game.out().size();
    if (news.ends_with("to move: ")) {
      std::this_thread::sleep_for(std::chrono::milliseconds{random_() % 500});
      game.send(text::format("{}\n", 1 + random_() % 9));
    } else if (!news.ends_with("Lobby: ")) {
      game.send(news.ends_with("name: ") ? member_name(number_) + "\n" : "1234\n");
    } else if (has("Type enter") || has("Try again") || has("You have left")) {
      game.send("enter\n");
    } else {
      free_since_ = free_since_.value_or(Clock::now());
    }
  }

  const ServedClub& club_;
  std::size_t number_;
  std::mt19937 random_;
  std::size_t read_ = 0;
  std::optional<Clock::time_point> free_since_;
};

/// Counts the members who are in two unfinished matches. The newer records are read first, so an
/// older one that is still unfinished was so when the newer began.
int count_double_bookings(const ServedClub& club, std::set<int, std::greater<>>& open, int& next) {
  for (int ahead = next; ahead < next + 3;
       ++ahead) {  // A kill may leave a number without a record.
    if (club.match(ahead)) {
      open.insert(ahead);
      next = ahead + 1;
    }
  }
  std::multiset<Name> playing;
  for (const int number : std::exchange(open, {})) {
    if (const Match match = club.match(number).value(); !match.round.is_over()) {
      open.insert(number);
      playing.insert({match.seats.x.name, match.seats.o.name});
    }
  }
  return static_cast<int>(playing.size() - std::set(playing.begin(), playing.end()).size());
}

void compare_standings(const ServedClub& club, int matches) {
  std::map<std::string, std::array<int, 3>> tallies;
  for (int number = 1; number < matches; ++number) {
    const auto match = club.match(number);
    for (const Mark mark : both_marks) {
      if (const auto winner = match ? match->round.winner() : std::nullopt;
          match && match->round.is_over()) {
        ++tallies[match->seats[mark].name.text()].at(winner ? (winner == mark ? 0 : 2) : 1);
      }
    }
  }
  const std::string csv = club.organise({"standings", "--csv"});
  const auto agreeing = std::ranges::count_if(tallies, [&](const auto& it) {
    const auto [won, drawn, lost] = it.second;
    return occurrences(csv, text::format("\n{},{},{},{},{}\n", it.first, 2 * won + drawn, won,
                                         drawn, lost)) == 1;
  });
  std::cout << "Matches: " << matches - 1
            << "\nRows of the standings: " << occurrences(csv, "\n") - 1
            << ", of which the records give " << agreeing << std::endl;
}

void measure_tournament() {
  ServedClub club;
  std::cout << club.organise({"tournament", "60", "--clock", "0.5+1"});
  std::deque<Bot> bots;
  std::set<int, std::greater<>> open;
  int next = 1;
  int double_bookings = 0;
  {
    std::vector<std::jthread> threads;
    for (std::size_t number = 0; number < 200; ++number) {
      threads.emplace_back(
          [&bot = bots.emplace_back(club, number)](const std::stop_token& stop) { bot.run(stop); });
      std::this_thread::sleep_for(75ms);
    }
    std::mt19937 random{1};  // NOLINT(cert-msc*): the same kills each time.
    for (int kills = 1; kills <= 300; ++kills) {
      std::this_thread::sleep_for(std::chrono::milliseconds{random() % 600});
      double_bookings += count_double_bookings(club, open, next);
      if (kills % 10 != 5) {
        bots.at(random() % bots.size()).is_doomed = true;
        continue;
      }
      std::ignore = club.organise({"who"});  // The club is up again, so the lock has its id.
      kill(club.club_process(), SIGKILL);
      if (kills % 60 == 35) {
        club.serve();
        std::this_thread::sleep_for(10s);
      }
    }
    for (std::jthread& thread : threads) {
      thread.request_stop();
    }
  }
  const os::FileDescriptor process = watch_process(club.club_process());
  kill(club.club_process(), SIGKILL);  // The next one gives its clocks half a minute's grace.
  std::ignore = is_readable(process.get(), patience);
  double_bookings += count_double_bookings(club, open, next);
  compare_standings(club, next);
  std::vector<double> waits;
  for (const Bot& bot : bots) {
    waits.insert(waits.end(), bot.waits.begin(), bot.waits.end());
  }
  print_times("From the lobby to the next match", waits);
  std::cout << "Members found in two matches: " << double_bookings << std::endl;
}

}  // namespace
}  // namespace ttt::test

int main(int argc, char** argv) {
  using namespace ttt::test;
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);
  std::cout << std::fixed << std::setprecision(1);
  const std::vector<std::pair<std::string, void (*)()>> parts{
      {"class", measure_class}, {"crowd", measure_thousand}, {"tournament", measure_tournament}};
  for (const auto& [name, measure] : parts) {
    if (argc < 2 || name == *std::next(argv)) {
      measure();
    }
  }
}
