# Each part is a library of the sources in its folder, so the linker enforces who may use whom.
function(ttt_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(ttt_${name} STATIC ${sources})
  target_include_directories(ttt_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(ttt_${name} PUBLIC ${ARGN})
endfunction()

ttt_part(text)
ttt_part(os)
ttt_part(model ttt_text)
ttt_part(controller ttt_model)
