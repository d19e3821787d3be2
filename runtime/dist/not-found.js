/* Generated: make bundles */
"use strict";(()=>{var[,e]=/%23(.+)/s.exec(location.href)??[],t=document.getElementById("rescue");e&&(t.hidden=!1,t.querySelector("a")?.setAttribute("href",`/#${e}`))})();
