// What the desktop's loop needs from the posix or the windows folder.
#pragma once

namespace hangtime {

// Makes the closing of the terminal or of the user's session a normal quit, which saves edits.
void quit_with_the_session();

void sleep_for(double seconds);

}  // namespace hangtime
