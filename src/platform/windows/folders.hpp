// The user's folders on Windows.
#pragma once

namespace hangtime {

// A double-click starts a program in its own folder or in Windows', where nobody would look for an
// export. In that case, this makes Documents the working folder.
void leave_launch_folder();

}  // namespace hangtime
