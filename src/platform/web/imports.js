// Emscripten links this as a library. It implements the page_ functions of page.hpp, by converting
// their arguments and calling the Page object that start.js gave to the module.
/* global addToLibrary, Module, HEAPU8, UTF8ToString, stringToNewUTF8 */
addToLibrary({
  // SDL's audio calls these from JavaScript, where the linker can't see it.
  page_start__deps: ['$autoResumeAudioContext', '$dynCall'],
  page_start: (game) => Module.page.start(Module, game),
  page_show_failure: (message) => Module.page.showFailure(UTF8ToString(message)),
  page_download: (name, bytes, size) =>
      Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
  page_pick_files: () => Module.page.pickFiles(),
  page_ask_for_clipboard: () => Module.page.paste(),
  page_keep_for_reload: (text) => Module.page.keepForReload(UTF8ToString(text)),
  page_copy: (text) => Module.page.copy(UTF8ToString(text)),
  page_set_fullscreen: (full) => Module.page.setFullscreen(full !== 0),
  page_address__deps: ['$stringToNewUTF8'],
  page_address: () => stringToNewUTF8(Module.page.address()),
});
