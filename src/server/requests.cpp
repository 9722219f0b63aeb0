#include "server/requests.hpp"

#include <unistd.h>

namespace ttt::server {
namespace {

Requests& requests_in(void* data) { return *static_cast<Requests*>(data); }

/// If the listener has gone, nobody is let in.
Verdict ask_listener(const os::FileDescriptor& listener, bool is_right) {
  const char question = is_right ? 1 : 0;
  Verdict verdict = Verdict::Full;
  const bool is_answered =
      write(listener.get(), &question, 1) == 1 && read(listener.get(), &verdict, 1) == 1;
  return is_answered ? verdict : Verdict::Full;
}

const char* refusal_for(Verdict verdict) {
  if (verdict == Verdict::WrongCode) {
    return "That code is wrong, or its match is over. Ask your friend for the line again.\n";
  }
  return verdict == Verdict::Full
             ? "This game has all the connections that it can take. Try again later.\n"
             : "Too many wrong codes have come from your address. Try again in a minute.\n";
}

/// The code comes as the user's name, so that one line is all that a guest needs.
int on_login(ssh_session session, const char* user, void* data) {
  Requests& requests = requests_in(data);
  if (requests.verdict) {
    return SSH_AUTH_DENIED;
  }
  const Verdict verdict =
      ask_listener(requests.listener, is_same_code(requests.service.code, plain_code(user)));
  requests.verdict = verdict;
  if (verdict == Verdict::Welcome) {
    return SSH_AUTH_SUCCESS;
  }
  ssh_string banner = ssh_string_from_char(refusal_for(verdict));
  ssh_send_issue_banner(session, banner);
  ssh_string_free(banner);
  return SSH_AUTH_DENIED;
}

int on_variable(ssh_session /*session*/, ssh_channel /*channel*/, const char* name,
                const char* value, void* data) {
  if (name == nullptr || value == nullptr || !may_set(name, value)) {
    return SSH_ERROR;
  }
  requests_in(data).variables[name] = value;
  return SSH_OK;
}

int on_terminal(ssh_session session, ssh_channel channel, const char* name, int columns, int rows,
                int /*width*/, int /*height*/, void* data) {
  Requests& requests = requests_in(data);
  if (requests.wants_game) {
    return SSH_ERROR;
  }
  on_variable(session, channel, "TERM", name, data);  // With none, the game is in line mode.
  requests.window = {columns, rows};
  return SSH_OK;
}

int on_resize(ssh_session /*session*/, ssh_channel /*channel*/, int columns, int rows,
              int /*width*/, int /*height*/, void* data) {
  Requests& requests = requests_in(data);
  if (!requests.window) {
    return SSH_ERROR;
  }
  requests.window = {columns, rows};
  requests.is_resized = true;
  return SSH_OK;
}

int on_shell(ssh_session /*session*/, ssh_channel /*channel*/, void* data) {
  return std::exchange(requests_in(data).wants_game, true) ? 1 : SSH_OK;
}

/// It goes by our own note of the login, and not by the library's, which has been bypassed before
/// (CVE-2018-10933).
ssh_channel on_channel(ssh_session session, void* data) {
  Requests& requests = requests_in(data);
  if (requests.verdict != Verdict::Welcome || requests.channel != nullptr) {
    return nullptr;
  }
  ssh_channel_callbacks_struct& callbacks = requests.for_channel;
  callbacks.size = sizeof callbacks;
  callbacks.userdata = data;
  callbacks.channel_env_request_function = on_variable;
  callbacks.channel_pty_request_function = on_terminal;
  callbacks.channel_pty_window_change_function = on_resize;
  callbacks.channel_shell_request_function = on_shell;
  requests.channel = ssh_channel_new(session);
  ssh_set_channel_callbacks(requests.channel, &callbacks);
  return requests.channel;
}

}  // namespace

void take_requests(ssh_session session, Requests& requests) {
  ssh_server_callbacks_struct& callbacks = requests.for_session;
  callbacks.size = sizeof callbacks;
  callbacks.userdata = &requests;
  callbacks.auth_none_function = on_login;
  callbacks.channel_open_request_session_function = on_channel;
  ssh_set_server_callbacks(session, &callbacks);
  // No key is ever taken. But offered nothing, a client with a wrong code hangs, and offered the
  // usual ways it asks for a password.
  ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY);
}

}  // namespace ttt::server
