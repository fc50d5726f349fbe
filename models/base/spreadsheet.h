#pragma once

#include <QString>

/// One cell of CSV or tab-separated text. Text that a spreadsheet would run as a formula gets a
/// leading apostrophe.
QString spreadsheetCell(const QString& text);
