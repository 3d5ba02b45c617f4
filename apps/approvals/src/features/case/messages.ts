import { defineMessages } from '@countersign/ui';

export const useText = defineMessages('case', {
  en: {
    view: 'View case',
    title: 'The case as it is now',
    helpdesk: 'Open in the helpdesk',
    customer: 'Customer',
    charges: 'Charges',
    messages: 'Conversation',
    internal: 'Internal note',
  },
  es: {
    view: 'Ver caso',
    title: 'El caso tal como está ahora',
    helpdesk: 'Abrir en el helpdesk',
    customer: 'Cliente',
    charges: 'Cargos',
    messages: 'Conversación',
    internal: 'Nota interna',
  },
});
