if(TTT_FUZZERS)
  add_subdirectory(fuzz)
  return()
endif()

find_package(GTest)
find_library(VTERM_LIBRARY vterm)
find_path(VTERM_INCLUDE_DIR vterm.h)
if(NOT TARGET GTest::gmock_main OR NOT VTERM_LIBRARY)
  message(WARNING "Building the game alone: the tests need GoogleTest, GoogleMock and libvterm, "
                  "which scripts/test installs.")
  return()
endif()
include(GoogleTest)

# Runs real programs on pipes and pseudo-terminals, for the tests and the benchmarks.
file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(ttt_harness STATIC ${harness_sources})
add_dependencies(ttt_harness ttt)
target_include_directories(ttt_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(ttt_harness SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
target_link_libraries(ttt_harness PUBLIC ttt_insides ttt_os ttt_text ${VTERM_LIBRARY})
target_compile_definitions(ttt_harness PUBLIC TTT_PROGRAM="$<TARGET_FILE:ttt>"
                                              TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One executable for each suite, from the sources in the folders that it names.
function(ttt_suite name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ttt_app ttt_harness GTest::gmock_main)
  # Optimising the tests themselves would take longer than running them.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

ttt_suite(e2e_tests e2e)
find_package(libssh 0.10.6 CONFIG QUIET)
if(libssh_FOUND)
  target_link_libraries(e2e_tests PRIVATE ssh)
  target_compile_definitions(e2e_tests PRIVATE TTT_HAS_LIBSSH)
endif()
ttt_suite(unit_tests text model games controller engine view record room app)
if(TARGET ttt_club_server)
  file(GLOB club_sources CONFIGURE_DEPENDS club/*.cpp)
  target_sources(unit_tests PRIVATE ${club_sources})
  target_link_libraries(unit_tests PRIVATE ttt_club_server)
endif()

# These take too long for every change, so they are built and run only when asked for by name.
file(GLOB slow_sources CONFIGURE_DEPENDS slow/*.cpp)
add_executable(slow_tests EXCLUDE_FROM_ALL ${slow_sources})
target_link_libraries(slow_tests PRIVATE ttt_insides ttt_engine GTest::gmock_main)
target_include_directories(slow_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

if(TTT_BENCHMARKS)
  add_subdirectory(bench)
endif()
