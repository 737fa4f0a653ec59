# Writes HEADER, which appends SET_SUFFIX to each external name that the SOURCES define, so that
# copies of them for several instruction sets can be linked together.
set(name "gr_[a-z0-9_]+")
foreach(source ${SOURCES})
  file(READ ${source} text)
  string(REGEX MATCHALL "\n([a-z][a-z0-9_ *]*[ *])?${name}(\\(| =)" definitions "${text}")
  foreach(definition ${definitions})
    string(REGEX MATCH "(${name})(\\(| =)$" found "${definition}")
    list(APPEND lines "#define ${CMAKE_MATCH_1} IN_SET(${CMAKE_MATCH_1}, SET_SUFFIX)\n")
  endforeach()
endforeach()
list(SORT lines)
string(JOIN "" text "#define JOIN_NAMES(name, suffix) name##suffix\n"
  "#define IN_SET(name, suffix) JOIN_NAMES(name, suffix)\n" ${lines})
file(CONFIGURE OUTPUT ${HEADER} CONTENT "${text}") # only if it changed
