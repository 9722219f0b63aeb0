#include <unistd.h>

#include "app/commands/commands.hpp"
#include "app/ssh/access.hpp"
#include "ttt/view/view.hpp"
#include "view/wording/rooms.hpp"

namespace ttt::app {

// A signal ends the process, and the server with it.
void serve(const Options& options) {
  const SshAccess access = open_home_screen_to_ssh(options.plan);
  view::print(view::invitation_lines(access.invitation) +
              "Everyone who has that line can play here. Ctrl-C stops the server.\n");
  while (true) {
    pause();
  }
}

}  // namespace ttt::app
