find_package(benchmark REQUIRED)

function(ttt_benchmark name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ttt_harness ${ARGN})
endfunction()

ttt_benchmark(gomoku_match ttt_engine)
ttt_benchmark(engine_bench ttt_engine benchmark::benchmark)
ttt_benchmark(terminal_bench)
ttt_benchmark(room_bench)
ttt_benchmark(recovery_bench)
