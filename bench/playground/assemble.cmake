# Writes PAGE: the TEMPLATE with the bundled style and script inside it.
cmake_minimum_required(VERSION 3.21)
file(READ style.css style)
file(READ main.js script)
file(READ ${TEMPLATE} page)
string(REPLACE "/* style.css */" "${style}" page "${page}")
string(REPLACE "/* main.ts */" "${script}" page "${page}")
file(WRITE ${PAGE} "${page}")
