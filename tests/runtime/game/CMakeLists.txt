# A game's own project, which libraries_test.py builds against an installed library. It knows nothing of C++.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C)

find_package(mattock 1 REQUIRED)
add_executable(with_shared game.c)
target_link_libraries(with_shared PRIVATE mattock::mattock)
add_executable(with_static game.c)
target_link_libraries(with_static PRIVATE mattock::static)
