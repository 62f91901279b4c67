# Builds on its own too: cmake -S docs/example-plugin -B build/example
cmake_minimum_required(VERSION 3.25)
project(ExamplePlugin LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network WebSockets)

add_executable(example-plugin main.cpp Credentials.cpp Host.cpp Session.cpp)
target_compile_features(example-plugin PRIVATE cxx_std_20)
target_compile_options(example-plugin PRIVATE -Wall -Wextra)
target_link_libraries(example-plugin PRIVATE Qt6::Network Qt6::WebSockets)
set_target_properties(example-plugin PROPERTIES UNITY_BUILD ON)
