# The parts of libgame are compiled apart, so that each sees only its own libraries. Those made here are the ones
# that the page needs, and use no more than fmt, toml++, nlohmann-json and utfcpp.
set(GROTTO_LIBRARY_DIR ${CMAKE_CURRENT_LIST_DIR})

# Endless mode is data, and is built in so that the library needs no file for it.
set(endless_file ${GROTTO_LIBRARY_DIR}/../games/endless.game)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${endless_file})
file(READ ${endless_file} endless_text)
file(CONFIGURE OUTPUT generated/endless_game.inc CONTENT "R\"toml(@endless_text@)toml\"\n" @ONLY)

# So are the TOML files of these folders. Each folder becomes a list of {name, text}.
foreach(folder stock art torchlight)
  file(GLOB files CONFIGURE_DEPENDS ${GROTTO_LIBRARY_DIR}/../games/${folder}/*.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(rows "")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(APPEND rows "{\"${name}\", R\"toml(${text})toml\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${folder}.inc CONTENT "@rows@" @ONLY)
endforeach()

function(grotto_part target)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "FOLDERS;FILES;LIBRARIES")
  list(TRANSFORM part_FOLDERS PREPEND ${GROTTO_LIBRARY_DIR}/src/)
  list(TRANSFORM part_FILES PREPEND ${GROTTO_LIBRARY_DIR}/src/)
  add_library(${target} OBJECT ${part_FILES})
  grotto_sources(${target} ${part_FOLDERS})
  grotto_strict_warnings(${target})
  grotto_precompile(${target} ${GROTTO_COMMON_HEADERS})
  target_include_directories(${target} PRIVATE ${GROTTO_LIBRARY_DIR}/src ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_link_libraries(${target} PRIVATE fmt::fmt ${part_LIBRARIES})
  set(GROTTO_PARTS ${GROTTO_PARTS} ${target} PARENT_SCOPE)
endfunction()

grotto_part(game_step FOLDERS sim)
grotto_part(game_core FOLDERS base model solve generate campaign check)
grotto_part(game_formats FOLDERS formats/toml formats/catalog formats/native
            FILES formats/source_file.cpp formats/json_text.cpp formats/encoding/clean_text.cpp
                  formats/encoding/read_back.cpp formats/encoding/text_file.cpp
            LIBRARIES nlohmann_json::nlohmann_json PkgConfig::TOML)
grotto_part(game_play FOLDERS run text play LIBRARIES nlohmann_json::nlohmann_json PkgConfig::TOML)
grotto_part(game_sprites FOLDERS render/sprites LIBRARIES PkgConfig::TOML)
