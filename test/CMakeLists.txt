find_package(GTest REQUIRED)

# One executable for each suite, from the sources in the folders that it names.
function(ttt_suite name)
  cmake_parse_arguments(suite "" "" "FOLDERS;LINK" ${ARGN})
  list(TRANSFORM suite_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${suite_FOLDERS})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${suite_LINK} GTest::gmock_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

include(GoogleTest)
ttt_suite(unit_tests FOLDERS text model controller engine LINK ttt_controller ttt_engine)

# Runs real programs on pipes and pseudo-terminals, for the tests and the benchmarks.
find_library(VTERM_LIBRARY vterm REQUIRED)
file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(ttt_harness STATIC ${harness_sources})
target_include_directories(ttt_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ttt_harness PUBLIC ttt_os ttt_text ${VTERM_LIBRARY})
target_compile_definitions(ttt_harness PUBLIC TTT_PROGRAM="${PROJECT_BINARY_DIR}/ttt")

if(TTT_BENCHMARKS)
  add_subdirectory(bench)
endif()
