cmake_minimum_required(VERSION 3.22)
project(ttt VERSION 2.0.0 DESCRIPTION "Tic-tac-toe for the terminal" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(TTT_BENCHMARKS "Build the benchmarks, the trainers and the referees" OFF)
option(TTT_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(TTT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TTT_PORTABLE "On Linux, use the calls that other systems use (needs libbsd)" OFF)
option(TTT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # The parts compile side by side, not one after another.

add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
  -Wformat=2 -Wimplicit-fallthrough -Wnon-virtual-dtor -Woverloaded-virtual -Wdouble-promotion
  -Wno-missing-field-initializers # Designated initializers leave fields out on purpose.
  $<$<BOOL:${TTT_WERROR}>:-Werror>
  -fno-math-errno # A square root then needs no libm, which would cost a tenth of the memory.
  -ffp-contract=off # Fused arithmetic rounds otherwise, and a seed would play otherwise on Arm.
  -ffunction-sections -fdata-sections)
add_compile_definitions(_FILE_OFFSET_BITS=64) # Or a 32-bit game could not stat files on large disks.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  add_compile_options(-Wno-restrict) # g++ 12 wrongly reports it for "text" + std::string.
endif()

# Before version 20, libc++ has std::jthread only on request.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles("#include <thread>\nint main() { std::jthread{}; }" TTT_HAS_JTHREAD)
  if(NOT TTT_HAS_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
  endif()
endif()

if(TTT_SANITIZE OR TTT_FUZZERS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
                      $<$<BOOL:${TTT_FUZZERS}>:-fsanitize=fuzzer-no-link>)
  add_compile_definitions(TTT_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)

include(GNUInstallDirs)
# Everyone may read what is installed. CMake would make missing folders by the installer's umask.
foreach(folder ${CMAKE_INSTALL_BINDIR} ${CMAKE_INSTALL_MANDIR}/man1 ${CMAKE_INSTALL_MANDIR}/man5
               ${CMAKE_INSTALL_MANDIR}/man6 ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(CODE "set(folder [[${folder}]])")
  install(CODE [[
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
    execute_process(COMMAND sh -c "umask 022 && mkdir -p -- \"$0\"" "$ENV{DESTDIR}${folder}")]])
endforeach()
install(TARGETS ttt)
foreach(helper ttt-sshd ttt-club)
  if(TARGET ${helper})
    install(TARGETS ${helper}) # The game looks for it beside itself.
  endif()
  file(GENERATE OUTPUT ${helper}.6 CONTENT ".so man6/ttt-serve.6\n")
  install(FILES ${PROJECT_BINARY_DIR}/${helper}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/pbrain-ttt TYPE BIN) # A link: the name starts `ttt engine`.
install(FILES man/ttt.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5)
install(FILES man/ttt.6 man/ttt-serve.6 man/ttt-study.6 man/pbrain-ttt.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
# man looks in section 5 before section 6, so without this `man ttt` would show the file format.
file(GENERATE OUTPUT ttt.1 CONTENT ".so man6/ttt.6\n")
install(FILES ${PROJECT_BINARY_DIR}/ttt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES scripts/ttt-completion.bash RENAME ttt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ttt maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "A full-screen or line-by-line game for two people, at one keyboard or by SSH,\nwith a computer opponent and boards of up to 20x20.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # The section for games would move it out of /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/scripts/finish-package.cmake)
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
endif()
