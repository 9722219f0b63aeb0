foreach(name gomoku_selfplay gomoku_trainer gomoku_tuner ultimate_tuner)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ttt_harness ttt_engine)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endforeach()
target_compile_options(gomoku_trainer PRIVATE -ffast-math) # Sums of floats are then vectorised.
