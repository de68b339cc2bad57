// Reads price histories as finance sites and spreadsheets export them.

#pragma once

#include <map>

#include "examples/stocktrader/Money.hpp"
#include "examples/stocktrader/dates.hpp"
#include "support/text.hpp"

using Prices = std::map<Date, Money>;

struct Company {
    std::string name;
    Prices closes;
};

// Each adds to notes what was guessed or left out, and throws std::runtime_error, with the cause
// and the remedy, if no price can be trusted.
Prices readPrices(std::string bytes, Strings& notes, const std::string& encoding = "");
std::vector<Company> loadCompanies(const std::string& folder, Strings& notes,
                                   const std::string& encoding = "");
