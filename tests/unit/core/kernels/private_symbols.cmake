# Fails if the OBJECTS of one build of the kernels share a symbol with other code. The linker keeps
# any one copy of a weak symbol, so a narrow processor could be sent into a wide build's.
execute_process(COMMAND ${NM} --demangle --defined-only --extern-only ${OBJECTS}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
if(NOT listing MATCHES "hullwire::${NAMESPACE}::")
  message(FATAL_ERROR "${OBJECTS} define nothing in hullwire::${NAMESPACE}")
endif()

# A template is private too if one of its arguments is. DW.ref symbols are the unwinder's data.
string(REGEX REPLACE "[^\n]*(hullwire::${NAMESPACE}::| DW\\.ref\\.)[^\n]*" "" listing "${listing}")
string(REGEX MATCHALL "[0-9a-f]+ [A-Za-z] [^\n]+\n" shared "${listing}")
if(shared)
  message(FATAL_ERROR "Defined outside hullwire::${NAMESPACE}:\n" ${shared})
endif()
