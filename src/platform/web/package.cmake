# Linking the WebAssembly module, and what goes in the site. src/app includes this.
set(imports "${CMAKE_CURRENT_LIST_DIR}/imports.js")
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/page.hpp" declarations REGEX "^[a-z]+ game_")
string(REGEX MATCHALL "game_[a-z_]+" exports "${declarations}")
list(JOIN exports ",_" exports)

# Linking at -O2 would run Binaryen, and conda-forge's is too old for its Emscripten.
set(web_link_options -O1 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  CACHE INTERNAL "What the benchmark's module shares with the site's")
target_link_options(hangtime PRIVATE ${web_link_options}
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=_main,_free,_${exports}
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,stringToNewUTF8
  "SHELL:--js-library \"${imports}\"")

# The shipped files are part of the module, so that there is one download to wait for.
foreach(folder ${shipped_folders})
  target_link_options(hangtime PRIVATE
    "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/${folder}@/share/hangtime/${folder}\"")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*")
  set_property(TARGET hangtime APPEND PROPERTY LINK_DEPENDS ${files})
endforeach()
target_link_options(hangtime PRIVATE
  "SHELL:--embed-file \"${HANGTIME_FONT}@/share/hangtime/font/panel.ttf\"")
set_property(TARGET hangtime APPEND PROPERTY LINK_DEPENDS "${imports}")

install(FILES "${PROJECT_BINARY_DIR}/hangtime.js" "${PROJECT_BINARY_DIR}/hangtime.wasm"
  "${PROJECT_SOURCE_DIR}/assets/sprites/icon.png" DESTINATION .)
install(DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/page/" DESTINATION . PATTERN "*.ts" EXCLUDE)
# A host that compresses doesn't say how large the module is, and the progress bar needs that.
install(CODE "
  file(SIZE \"${PROJECT_BINARY_DIR}/hangtime.wasm\" module_bytes)
  configure_file(\"${CMAKE_CURRENT_LIST_DIR}/page/index.html\"
    \"\${CMAKE_INSTALL_PREFIX}/index.html\" @ONLY)")
