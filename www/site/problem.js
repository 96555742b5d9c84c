// problem.html: brings each part of the page to life.
import "../element/index.js";
import { startCopyButtons } from "./lesson/copy.js";
import { Listings } from "./lesson/listings.js";
import { loadFiguresWhenNear } from "./lesson/load-figures.js";
import { startPredictions } from "./lesson/predictions.js";
import { prepareForPrint } from "./lesson/print.js";
import { startStage } from "./lesson/stage.js";
import { startNavigation } from "./navigation.js";
import { workbench } from "./workbench.js";

const listings = new Listings(workbench);
loadFiguresWhenNear(listings);
startStage(listings);
startPredictions();
startCopyButtons();
prepareForPrint();
startNavigation(workbench);
