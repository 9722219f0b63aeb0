# CMake's own search for wide curses wants a header under ncursesw/, which FreeBSD lacks. Homebrew
# keeps the library off the usual paths, and macOS's own header does not go with it.
find_library(NCURSESW_LIBRARY ncursesw PATHS ENV HOMEBREW_PREFIX /opt/homebrew /usr/local
             PATH_SUFFIXES opt/ncurses/lib)
if(NCURSESW_LIBRARY) # Or the wrong header would stay in the cache.
  cmake_path(GET NCURSESW_LIBRARY PARENT_PATH curses_folder)
  find_path(NCURSESW_INCLUDE_DIR curses.h HINTS ${curses_folder}/../include)
endif()
if(NOT NCURSESW_INCLUDE_DIR)
  message(FATAL_ERROR "ncursesw is missing. It is in the package libncurses-dev of Debian, "
                      "ncurses-dev of Alpine, and ncurses of Homebrew.")
endif()
# Some systems keep a part of it in a library of its own.
find_library(TINFO_LIBRARY NAMES tinfow tinfo HINTS ${curses_folder} NO_DEFAULT_PATH)

find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_path(UNISTRING_INCLUDE_DIR unistr.h REQUIRED)
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

# The tests and the tools may include any part's private headers.
add_library(ttt_insides INTERFACE)
target_include_directories(ttt_insides INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

# Each part is a library of the sources in its folder, and links only the parts that it may use. It
# can include the headers in that folder and those in include/, and no others.
function(ttt_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/src/(app/main|(ssh/sshd|club/server)/[a-z_]+)\\.cpp$")
  add_library(ttt_${name} STATIC ${sources})
  # A part needs only the headers of the others, so none has to wait for another to be built.
  set_target_properties(ttt_${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  target_include_directories(ttt_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(ttt_${name} PRIVATE ${name})
  target_include_directories(ttt_insides INTERFACE ${name})
  target_link_libraries(ttt_${name} PUBLIC ${ARGN})
  # Outside the search and the reading of long records, time and memory go on loading code rather
  # than on running it.
  if(name MATCHES "^(text|model|record)$")
    target_compile_options(ttt_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
  elseif(NOT name STREQUAL "engine")
    target_compile_options(ttt_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
  # Under the sanitizers, only these repay the time that it takes to optimise them.
  if(TTT_SANITIZE AND name MATCHES "^(text|model|engine)$")
    target_compile_options(ttt_${name} PRIVATE -O1)
  endif()
endfunction()

ttt_part(text)
ttt_part(os ttt_text)
ttt_part(model ttt_text)
ttt_part(engine ttt_model)
ttt_part(controller ttt_model)
ttt_part(view ttt_controller ttt_os)
ttt_part(record ttt_model ttt_os)
ttt_part(room ttt_record ttt_controller)
ttt_part(ssh ttt_room)
ttt_part(club ttt_room)
ttt_part(app ttt_view ttt_engine ttt_ssh ttt_club)

# Each file of weights becomes a list for an initializer.
foreach(game gomoku ultimate)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS engine/weights/${game}.txt)
  file(READ engine/weights/${game}.txt weights)
  string(REGEX REPLACE "([0-9])([ \n])" "\\1,\\2" weights "${weights}")
  file(GENERATE OUTPUT weights/${game}_weights.inc CONTENT "${weights}")
endforeach()
target_include_directories(ttt_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/weights)

target_include_directories(ttt_text SYSTEM PUBLIC ${FMT_INCLUDE_DIR} PRIVATE ${UNISTRING_INCLUDE_DIR})
target_link_libraries(ttt_text PRIVATE Iconv::Iconv ${UNISTRING_LIBRARY})
# fmt is compiled in, since its shared library would load the shared C++ library too.
target_compile_definitions(ttt_text PRIVATE FMT_HEADER_ONLY)

target_link_libraries(ttt_os PRIVATE Threads::Threads)
if(TTT_PORTABLE)
  target_compile_definitions(ttt_os PRIVATE TTT_PORTABLE)
  target_link_libraries(ttt_os PRIVATE bsd)
endif()

target_include_directories(ttt_view SYSTEM PRIVATE ${NCURSESW_INCLUDE_DIR})
target_compile_definitions(ttt_view PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
target_link_libraries(ttt_view PRIVATE ${NCURSESW_LIBRARY} $<$<BOOL:${TINFO_LIBRARY}>:${TINFO_LIBRARY}>)

target_compile_definitions(ttt_app PRIVATE TTT_VERSION="${PROJECT_VERSION}")
target_link_libraries(ttt_app PRIVATE CLI11::CLI11 Threads::Threads)

add_executable(ttt app/main.cpp)
target_include_directories(ttt PRIVATE app)
target_link_libraries(ttt PRIVATE ttt_app)
target_compile_options(ttt PRIVATE $<$<CONFIG:Release>:-Os>)
set_target_properties(ttt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_command(TARGET ttt POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink ttt ${PROJECT_BINARY_DIR}/pbrain-ttt)
if(APPLE)
  target_link_options(ttt PRIVATE -Wl,-dead_strip)
else()
  target_link_options(ttt PRIVATE -Wl,--gc-sections -Wl,--as-needed)
endif()

# Loading the shared C++ library would take a third of the start-up time and of the memory.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" TTT_HAS_STATIC_RUNTIME)
if(TTT_HAS_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TTT_SANITIZE AND NOT TTT_FUZZERS)
  target_link_options(ttt PRIVATE -static-libstdc++ -static-libgcc)
  # libunistring calls frexp, which is in the C library as well as in libm. GNU ld adds libm for it,
  # at a cost of 270 KB, unless the C library is named both before and after libunistring.
  target_link_libraries(ttt PRIVATE c)
  target_link_libraries(ttt_text PRIVATE -lc)
endif()

# Packed relocations save another 100 KB, where both the linker and the loader know them.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS LINKER:-z,pack-relative-relocs LINKER:--fatal-warnings)
  check_cxx_source_runs("const char* volatile text = \"\"; int main() { return *text; }" TTT_HAS_RELR)
  if(TTT_HAS_RELR)
    target_link_options(ttt PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
endif()

# The SSH server is a program of its own, so that the game never loads libssh. Versions before 0.10.6
# are open to the Terrapin attack.
find_package(libssh 0.10.6 CONFIG QUIET)
if(libssh_FOUND)
  file(GLOB server_sources CONFIGURE_DEPENDS ssh/sshd/*.cpp)
  add_executable(ttt-sshd ${server_sources})
  target_include_directories(ttt-sshd PRIVATE ssh)
  target_link_libraries(ttt-sshd PRIVATE ttt_os ssh)
  target_compile_options(ttt-sshd PRIVATE $<$<CONFIG:Release>:-Os>)
  set_target_properties(ttt-sshd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(ttt ttt-sshd)
else()
  message(STATUS "Without libssh 0.10.6 or later, the game is built without its SSH server.")
endif()

# So is the club, so that the game never loads SQLite or libsodium.
find_package(SQLite3 QUIET)
find_library(SODIUM_LIBRARY sodium)
find_path(SODIUM_INCLUDE_DIR sodium.h)
if(SQLite3_FOUND AND SODIUM_LIBRARY AND SODIUM_INCLUDE_DIR)
  file(GLOB club_sources CONFIGURE_DEPENDS club/server/*.cpp)
  list(FILTER club_sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(ttt_club_server STATIC ${club_sources})
  target_include_directories(ttt_club_server PUBLIC club)
  target_include_directories(ttt_club_server SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR} ${UNISTRING_INCLUDE_DIR})
  target_link_libraries(ttt_club_server PUBLIC ttt_club
                        PRIVATE SQLite::SQLite3 ${SODIUM_LIBRARY} ${UNISTRING_LIBRARY} Threads::Threads)
  target_compile_options(ttt_club_server PRIVATE $<$<CONFIG:Release>:-Os>)
  add_executable(ttt-club club/server/main.cpp)
  target_link_libraries(ttt-club PRIVATE ttt_club_server)
  set_target_properties(ttt-club PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(ttt ttt-club)
else()
  message(STATUS "Without SQLite and libsodium, the game is built without its club.")
endif()

if(TTT_BENCHMARKS)
  add_subdirectory(tools)
endif()
