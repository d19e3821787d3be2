/* Generated: make bundles */
"use strict";(()=>{if(location.hash){let{classList:e}=document.documentElement;e.add("opening"),addEventListener("load",()=>e.remove("opening"))}})();
