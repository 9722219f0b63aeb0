add_custom_target(benchmarks) # These programs, and those in test/bench.

# The trainers and the referees work on the engine's insides, so they see all of the source.
foreach(name gomoku_selfplay gomoku_trainer gomoku_tuner ultimate_tuner
             chances_bench forbidden_bench gomocup_referee level_ladder proved_wins review_bench
             ultimate_match)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ttt_insides ttt_engine ttt_os)
  add_dependencies(benchmarks ${name})
endforeach()
target_compile_options(gomoku_trainer PRIVATE -ffast-math) # Sums of floats are then vectorised.
