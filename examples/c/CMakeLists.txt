cmake_minimum_required(VERSION 3.16)
project(game C)

find_package(mattock 1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(game game.c)
target_compile_features(game PRIVATE c_std_99)
# Or mattock::static, which leaves no library to ship.
target_link_libraries(game PRIVATE mattock::mattock $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
