// Makes fs::path read a std::string as UTF-8, as it does on every other system.
//
// GCC 12.2's library writes a path as UTF-8, but reads one as Latin-1, through the do_in of
// std::codecvt<wchar_t, char>. package.cmake has the linker send those calls here instead. That
// covers every place that makes a path from text, which no helper function could ensure.
#include <codecvt>
#include <locale>

extern "C" std::codecvt_base::result decode_path(const void* self, std::mbstate_t& state,
                                                 const char* from, const char* from_end,
                                                 const char*& from_next, wchar_t* to,
                                                 wchar_t* to_end,
                                                 wchar_t*& to_next) asm("__wrap_" PATH_DECODER);

std::codecvt_base::result decode_path(const void* /*self*/, std::mbstate_t& state, const char* from,
                                      const char* from_end, const char*& from_next, wchar_t* to,
                                      wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}
