cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

find_package(hullwire 0.1 REQUIRED)
add_executable(two_boxes two_boxes.cc)
target_link_libraries(two_boxes PRIVATE hullwire::core)
