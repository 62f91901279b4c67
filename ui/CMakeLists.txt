add_library(quarterdeck_ui STATIC)
quarterdeck_sources(quarterdeck_ui .)
quarterdeck_precompile(quarterdeck_ui <QBoxLayout> <QLabel> <QPushButton> <QTreeWidget>)
target_link_libraries(quarterdeck_ui PUBLIC quarterdeck_host Qt6::Widgets)
