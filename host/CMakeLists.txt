add_library(quarterdeck_host STATIC)
quarterdeck_sources(quarterdeck_host .)
quarterdeck_precompile(quarterdeck_host)
target_compile_definitions(quarterdeck_host PUBLIC
    QUARTERDECK_VERSION="${PROJECT_VERSION}" JSON_USE_IMPLICIT_CONVERSIONS=0 QT_NO_FOREACH)
target_link_libraries(quarterdeck_host
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network Qt6::WebSockets nlohmann_json::nlohmann_json tl::expected quarterdeck_system
    PRIVATE Qt6::HttpServer Qt6::Sql Qt6Keychain::Qt6Keychain OpenSSL::Crypto PkgConfig::QrCode PkgConfig::Zip)
