# Writes OUTPUT, a source that defines PageFiles() as the files in FOLDER.
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
list(LENGTH names count)
set(rows "")
foreach(name ${names})
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(SIZE ${FOLDER}/${name} size)
  file(SHA256 ${FOLDER}/${name} digest)
  string(APPEND rows "    {\"/${name}\", \"${digest}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>

#include \"server/http/page.h\"

std::span<const hullwire::server::PageFile> hullwire::server::PageFiles() {
  static const std::array<PageFile, ${count}> kFiles = {{
${rows}  }};
  return kFiles;
}
")
