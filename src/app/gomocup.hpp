#pragma once

namespace ttt::app {

/// `ttt engine`: answers a manager on standard input and output, until END or the end of the input.
void speak_gomocup();

}  // namespace ttt::app
