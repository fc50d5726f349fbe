add_part(ui HEADER_CACHE widget_headers USES items Qt6::Widgets FOLDER . SOURCES ../resources/resources.qrc)
target_link_libraries(ui PRIVATE Qt6::DBus Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
