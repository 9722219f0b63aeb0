#include "sshd/requests.hpp"

#include <unistd.h>

namespace ttt::server {
namespace {

Requests& requests_in(void* data) { return *static_cast<Requests*>(data); }

/// If the listener has gone, nobody is let in.
Verdict ask_listener(const os::FileDescriptor& listener, std::size_t code) {
  const auto question = static_cast<char>(code);
  Verdict verdict = Verdict::Full;
  const bool is_answered =
      write(listener.get(), &question, 1) == 1 && read(listener.get(), &verdict, 1) == 1;
  return is_answered ? verdict : Verdict::Full;
}

const char* refusal_for(Verdict verdict) {
  return verdict == Verdict::WrongCode
             ? "That code is wrong, or its match is over. Ask your friend for the line again.\n"
             : "This game has all the connections that it can take. Try again later.\n";
}

/// The code comes as the user's name, so that one line is all that a guest needs. A client need not
/// begin with the method "none", so every method gets the same verdict, whatever it offers as
/// proof.
int on_login(ssh_session session, const char* user, void* data) {
  Requests& requests = requests_in(data);
  if (!requests.verdict) {
    requests.user = user;
    for (std::size_t at = 0; at < requests.service.codes.size(); ++at) {
      requests.code += is_same_code(requests.service.codes[at], plain_code(user)) ? at + 1 : 0;
    }
    requests.verdict = ask_listener(requests.listener, requests.code);
    if (requests.verdict != Verdict::Welcome) {
      ssh_string banner = ssh_string_from_char(refusal_for(*requests.verdict));
      ssh_send_issue_banner(session, banner);
      ssh_string_free(banner);
    }
  }
  return requests.verdict == Verdict::Welcome && requests.user == user ? SSH_AUTH_SUCCESS
                                                                       : SSH_AUTH_DENIED;
}

int on_key(ssh_session session, const char* user, ssh_key /*key*/, char /*state*/, void* data) {
  return on_login(session, user, data);
}

/// This gets whatever has no callback of its own, and by returning 1 has libssh refuse it.
int on_other_request(ssh_session session, ssh_message message, void* data) {
  const char* user =
      ssh_message_type(message) == SSH_REQUEST_AUTH ? ssh_message_auth_user(message) : nullptr;
  if (user == nullptr || on_login(session, user, data) != SSH_AUTH_SUCCESS) {
    return 1;
  }
  ssh_message_auth_reply_success(message, 0);
  return 0;
}

int on_variable(ssh_session /*session*/, ssh_channel /*channel*/, const char* name,
                const char* value, void* data) {
  if (name != nullptr && value != nullptr && std::string_view{name} == "NO_COLOR" && *value != 0) {
    requests_in(data).variables[name] = "1";
    return SSH_OK;
  }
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

int on_command(ssh_session session, ssh_channel channel, const char* command, void* data) {
  const auto options = command != nullptr ? options_in(command) : std::nullopt;
  if (!options || requests_in(data).wants_game) {
    const std::string cause =
        text::format("ttt: a guest can give only {}\r\n",
                     text::join({display_options.begin(), display_options.end()}, ", ", " and "));
    // A client that reads the refusal together with this may exit without showing it.
    ssh_channel_write_stderr(channel, cause.data(), static_cast<std::uint32_t>(cause.size()));
    return 1;
  }
  requests_in(data).options = *options;
  return on_shell(session, channel, data);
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
  callbacks.channel_exec_request_function = on_command;
  requests.channel = ssh_channel_new(session);
  ssh_set_channel_callbacks(requests.channel, &callbacks);
  return requests.channel;
}

}  // namespace

void take_requests(ssh_session session, Requests& requests) {
  ssh_server_callbacks_struct& callbacks = requests.for_session;
  callbacks.size = sizeof callbacks;
  callbacks.userdata = &requests;
  callbacks.auth_pubkey_function = on_key;
  callbacks.channel_open_request_session_function = on_channel;
  ssh_set_server_callbacks(session, &callbacks);
  ssh_set_message_callback(session, on_other_request, &requests);
  // No key is ever looked at. But offered nothing, a client with a wrong code hangs, and offered
  // the usual ways it asks for a password.
  ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY);
}

}  // namespace ttt::server
