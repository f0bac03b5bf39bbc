# The program looks for assets/, config/ and font/ in share/hangtime, relative to itself.
set(build_data "${PROJECT_BINARY_DIR}/share/hangtime")
set(shipped_folders config assets/earlier-levels assets/exports assets/levels assets/sounds
  assets/sprites assets/tour)

# Links, so that an edited level or preset needs no rebuild.
file(MAKE_DIRECTORY "${build_data}")
foreach(folder assets config)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${build_data}/${folder}" SYMBOLIC)
endforeach()

find_file(HANGTIME_FONT NAMES Inter-Medium.otf DejaVuSans.ttf
  PATHS ${CMAKE_PREFIX_PATH} /usr/share
  PATH_SUFFIXES fonts fonts/opentype/inter fonts/truetype/dejavu fonts/inter fonts/TTF
  NO_CMAKE_FIND_ROOT_PATH
  DOC "The panel's font, TrueType or OpenType. Without one, Dear ImGui's own is used.")
file(REMOVE_RECURSE "${build_data}/font")
if(HANGTIME_FONT)
  message(STATUS "Panel font: ${HANGTIME_FONT}")
  configure_file("${HANGTIME_FONT}" "${build_data}/font/panel.ttf" COPYONLY)

  # A font's licence travels with it.
  if(HANGTIME_FONT MATCHES "/Inter-")
    set(font_licence /usr/share/doc/fonts-inter/copyright)
  elseif(HANGTIME_FONT MATCHES "/DejaVu")
    set(font_licence /usr/share/doc/fonts-dejavu-core/copyright)
  endif()
  if(EXISTS "${font_licence}")
    configure_file("${font_licence}" "${build_data}/font/copyright" COPYONLY)
  endif()
else()
  message(STATUS "Panel font: none found, so Dear ImGui's own is used")
endif()
