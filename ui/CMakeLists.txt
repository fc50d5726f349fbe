add_part(ui widget_headers)
target_sources(ui PRIVATE ../resources/resources.qrc)
target_link_libraries(ui PUBLIC models Qt6::Widgets PRIVATE Qt6::DBus Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
